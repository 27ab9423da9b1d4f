import type { Document } from "@mas/tree";
import { group, groups, sort, sum } from "d3-array";
import { StemIndex } from "./terms.js";

/** Stems, between spaces, under the number of articles in 1,000 that have them. */
type Frequencies = Record<string, string>;

/** A word of fewer topics than this would tell of the training data, and not of news at large. */
const MIN_TOPICS = 12;

/** How common each word is in news. Every topic counts the same, however many articles it has. */
export function countFrequencies(topics: readonly (readonly Document[])[]): Frequencies {
  const stemIndex = new StemIndex();
  const uses = topics.flatMap((topic) =>
    topic.flatMap(({ title = "", text }) =>
      [...new Set(stemIndex.termsOf(`${title} ${text}`))].map((term) => ({ term, topic })),
    ),
  );
  const common = [...group(uses, ({ term }) => term)]
    .filter(([term, all]) => term >= 0 && new Set(all.map(({ topic }) => topic)).size >= MIN_TOPICS)
    .map(([term, all]) => ({
      stem: stemIndex.stems[term],
      share: sum(all, ({ topic }) => 1 / topic.length / topics.length),
    }));
  const rows = groups(common, ({ share }) => Number(Math.round(1000 * share).toPrecision(2)));
  return Object.fromEntries(rows.map(([count, all]) => [count, sort(all.map(({ stem }) => stem)).join(" ")]));
}

/** The share of articles that have each stem. */
export function sharesOf(frequencies: Frequencies): Map<string, number> {
  const shares = new Map<string, number>();
  for (const [perThousand, stems] of Object.entries(frequencies))
    for (const stem of stems.split(" ")) shares.set(stem, Number(perThousand) / 1000);
  return shares;
}
