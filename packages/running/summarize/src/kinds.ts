import { inFixedOrder, judge } from "@mas/drafts";
import { expertOn, placesIn } from "@mas/expert-kinds";
import type { Recipe } from "@mas/pipeline";
import type { Derivation, Kind } from "@mas/tree";
import { customized } from "./customize.js";
import type { CheckedOptions } from "./options.js";
import { RECIPES } from "./recipes.js";

type OtherKind = Exclude<Kind, "news">;

/** For each kind, those of the news method's experts that it asks too. No cut is made in speech, whose parse cannot be trusted. */
const SERVING: Readonly<Record<OtherKind, readonly string[]>> = {
  report: ["trimming", "concepts", "facts"],
  paper: ["trimming"],
  manual: ["trimming", "concepts"],
  thread: ["trimming"],
  meeting: [],
  captions: ["concepts"],
  reviews: [],
};

/** The default method for a kind other than news. The experts that it does not ask stay in it, at no weight. */
export function recipeOfKind(kind: OtherKind, options: CheckedOptions): Recipe {
  const isFocused = options.query || options.known?.length;
  const news = RECIPES.default as Recipe;
  const asked = [...SERVING[kind], ...(isFocused ? ["focus", "answers"] : [])];
  const recipe: Recipe = {
    ...news,
    experts: [
      { expert: expertOn(kind), weight: 1 },
      ...news.experts.map(({ expert }) => ({ expert, weight: +asked.includes(expert.name) })),
    ],
    expander: asked.includes("trimming") ? news.expander : undefined,
    writer: inFixedOrder(judge, (reading) => placesIn(reading, kind)),
    orderer: (chosen, { cluster, opener }) => {
      const places = placesIn(cluster, kind);
      const placeOf = (each: Derivation): number =>
        each === opener ? -Infinity : places[each.forest.sentence.id];
      return [chosen.toSorted((a, b) => placeOf(a) - placeOf(b))];
    },
  };
  // A model folder's weights were tuned on news.
  const { weights, ...models } = options.models ?? {};
  return customized(recipe, { ...options, models });
}
