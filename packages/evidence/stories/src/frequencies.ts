import type { Document } from "@mas/tree";
import { StemIndex } from "./terms.js";

/** Stems, between spaces, under the number of articles in 1,000 that have them. */
export type Frequencies = Record<string, string>;

/** A word of fewer topics than this would tell of the training data, and not of news at large. */
const MIN_TOPICS = 12;

/** How common each word is in news. Every topic counts the same, however many articles it has. */
export function countFrequencies(topics: readonly (readonly Document[])[]): Frequencies {
  const stemIndex = new StemIndex();
  const counts = new Map<number, { share: number; topics: Set<unknown> }>();
  for (const topic of topics) {
    for (const { title = "", text } of topic) {
      for (const term of new Set(stemIndex.termsOf(`${title} ${text}`))) {
        const count = counts.get(term) ?? { share: 0, topics: new Set() };
        count.share += 1 / topic.length / topics.length;
        count.topics.add(topic);
        counts.set(term, count);
      }
    }
  }
  const rows: Record<number, string[]> = {};
  for (const [term, { share, topics: holders }] of counts) {
    if (term < 0 || holders.size < MIN_TOPICS) continue;
    const perThousand = Number(Math.round(1000 * share).toPrecision(2));
    rows[perThousand] = [...(rows[perThousand] ?? []), stemIndex.stems[term]];
  }
  return Object.fromEntries(Object.entries(rows).map(([count, stems]) => [count, stems.sort().join(" ")]));
}

/** The share of articles that have each stem. */
export function sharesOf(frequencies: Frequencies): Map<string, number> {
  const shares = new Map<string, number>();
  for (const [perThousand, stems] of Object.entries(frequencies))
    for (const stem of stems.split(" ")) shares.set(stem, Number(perThousand) / 1000);
  return shares;
}
