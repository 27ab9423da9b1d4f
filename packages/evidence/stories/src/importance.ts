import type { Document } from "@mas/tree";
import { sum } from "d3-array";
import { dayNumberOf } from "./days.js";
import { gravityOf } from "./gravity.js";
import { byOutlet } from "./sources.js";

const HALF_LIFE_DAYS = 2;
/** What old coverage keeps of its weight, so that in an archive the biggest stories still lead. */
const OLD_WEIGHT = 0.4;
/** What the coverage that the reader has had of a story counts for, when the story moves. */
const FOLLOWED_WEIGHT = 0.5;
/** One grade of gravity counts as much as this many times the coverage. */
const GRAVITY_FACTOR = 6;

/** `articles` holds no two copies of one text. `today` is the latest date in the input. */
export function importanceOf(
  articles: readonly Document[],
  earlier: readonly Document[],
  today: string | undefined,
): number {
  const coverage = coverageOf(articles, today) + FOLLOWED_WEIGHT * coverageOf(earlier, today);
  return coverage * GRAVITY_FACTOR ** gravityOf([...articles, ...earlier]);
}

/** The sum over the outlets. One outlet needs four articles to count as two, and each counts by its freshness. */
function coverageOf(articles: readonly Document[], today: string | undefined): number {
  const freshnessOf = (article: Document): number => {
    const age = Math.max(0, dayNumberOf({ date: today }) - dayNumberOf(article));
    return OLD_WEIGHT + (1 - OLD_WEIGHT) * 0.5 ** (Number.isNaN(age) ? 1 : age / HALF_LIFE_DAYS);
  };
  return sum(byOutlet(articles), (outlet) => Math.hypot(...outlet.map((at) => freshnessOf(articles[at]))));
}
