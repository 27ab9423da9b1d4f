import type { Recipe, WeightedExpert } from "@mas/pipeline";
import { MasError } from "@mas/tree";
import { type Method, type RecipeOptions, type RecipeSettings, settle } from "./options.js";
import { RECIPES } from "./recipes.js";
import { storedWeights } from "./weights.js";

/** The experts that a method asks, with their weights. A method without a solver has none. */
export function expertsOf(method: Method): { name: string; weight: number; description?: string }[] {
  const experts = Object.hasOwn(RECIPES, method) ? (RECIPES[method]?.experts ?? []) : [];
  return experts.map(({ expert: { name, description }, weight }) => ({ name, weight, description }));
}

/** A method's recipe for `@mas/pipeline`, with the user's choices applied. A method without a solver has none. */
export function recipeOf(options: RecipeOptions = {}): Recipe | undefined {
  const recipe = RECIPES[settle(options).method];
  return recipe && customized(recipe, options);
}

export function customized(recipe: Recipe, options: RecipeOptions): Recipe {
  const settings = settle(options);
  const isAsShipped = settings.experts.length + Object.keys(settings.weights).length === 0;
  return {
    ...recipe,
    experts: weightedExperts(recipe, settings),
    expander: settings.extractive ? undefined : recipe.expander,
    // Rough drafts are written before the experts advise, so a change of experts needs the wider shortlist.
    shortlist: settings.shortlist !== false && (isAsShipped ? recipe.shortlist : Boolean(recipe.shortlist)),
  };
}

/** Added experts come after the method's own, unless one takes the place of its namesake. */
function weightedExperts(recipe: Recipe, settings: RecipeSettings): WeightedExpert[] {
  const { method, models, experts, without } = settings;
  const byName = new Map(recipe.experts.map((each) => [each.expert.name, each]));
  for (const expert of experts) byName.set(expert.name, { weight: 1, ...byName.get(expert.name), expert });
  const unknown = [...without, ...Object.keys(settings.weights)].find((name) => !byName.has(name));
  if (unknown !== undefined) {
    throw new MasError(
      "usage",
      `The method ${method} has no expert "${unknown}". It has ${[...byName.keys()].join(", ")}.`,
    );
  }
  const weights = new Map([
    ...(recipe.shortlist ? storedWeights(models) : []),
    ...Object.entries(settings.weights),
    ...without.map((name): [string, number] => [name, 0]),
  ]);
  return [...byName].map(([name, { expert, weight }]) => ({ expert, weight: weights.get(name) ?? weight }));
}
