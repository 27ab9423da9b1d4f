import type { Recipe, WeightedExpert } from "@mas/pipeline";
import { MasError } from "@mas/tree";
import { checkFields } from "./fields.js";
import type { Method, RecipeOptions } from "./options.js";
import { RECIPES } from "./recipes.js";
import { OPTIONS } from "./schema.js";
import { storedWeights } from "./weights.js";

/** The experts that a method asks, with their weights. A method without a solver has none. */
export function expertsOf(method: Method): { name: string; weight: number; description?: string }[] {
  const experts = Object.hasOwn(RECIPES, method) ? (RECIPES[method]?.experts ?? []) : [];
  return experts.map(({ expert: { name, description }, weight }) => ({ name, weight, description }));
}

/** A method's recipe for `@mas/pipeline`, with the user's choices applied. A method without a solver has none. */
export function recipeOf(options: RecipeOptions = {}): Recipe | undefined {
  const { method = "default", without, experts, weights } = options;
  checkFields(OPTIONS, { method, without, experts, weights });
  const recipe = RECIPES[method];
  return recipe && customized(recipe, options);
}

/** The recipe with the user's choices applied. They must have been checked. */
export function customized(recipe: Recipe, options: RecipeOptions): Recipe {
  const { experts = [], weights = {}, extractive, shortlist } = options;
  const isAsShipped = experts.length + Object.keys(weights).length === 0;
  return {
    ...recipe,
    experts: weightedExperts(recipe, options),
    expander: extractive ? undefined : recipe.expander,
    // Rough drafts are written before the experts advise, so a change of experts needs the wider shortlist.
    shortlist: shortlist !== false && (isAsShipped ? recipe.shortlist : Boolean(recipe.shortlist)),
  };
}

/** Added experts come after the method's own, unless one takes the place of its namesake. */
function weightedExperts(recipe: Recipe, options: RecipeOptions): WeightedExpert[] {
  const { models, experts = [], without = [], weights: given = {} } = options;
  const byName = new Map(recipe.experts.map((each) => [each.expert.name, each]));
  for (const expert of experts) byName.set(expert.name, { weight: 1, ...byName.get(expert.name), expert });
  const unknown = [...without, ...Object.keys(given)].find((name) => !byName.has(name));
  if (unknown !== undefined) {
    const names = [...byName.keys()].join(", ");
    throw new MasError("usage", `The method ${recipe.name} has no expert "${unknown}". It has ${names}.`);
  }
  const weights = new Map([
    ...(recipe.shortlist ? storedWeights(models) : []),
    ...Object.entries(given),
    ...without.map((name): [string, number] => [name, 0]),
  ]);
  return [...byName].map(([name, { expert, weight }]) => ({ expert, weight: weights.get(name) ?? weight }));
}
