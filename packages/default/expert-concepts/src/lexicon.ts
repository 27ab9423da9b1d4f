import { perObject, positionsOf } from "@mas/experts";

/** The common words and pairs. */
export interface Lexicon {
  /** One on each line. */
  readonly keys: string;
  /** The percentage of topics that have each. */
  readonly commonness: readonly number[];
  /** How much more than its frequency predicts summaries use it, in tenths of a natural log. */
  readonly favour: readonly number[];
}

export type Entry = readonly [key: string, values: readonly [commonness: number, favour: number]];

export function lexiconOf(entries: readonly Entry[]): Lexicon {
  return {
    keys: entries.map(([key]) => key).join("\n"),
    commonness: entries.map(([, [commonness]]) => commonness),
    favour: entries.map(([, [, favour]]) => favour),
  };
}

/** One cluster's use of one term. */
export interface Usage {
  readonly key: string;
  /** The share of the references that have it. */
  readonly observed: number;
  /** The share that would, going by its frequency. */
  readonly expected: number;
}

/** A rarer term says more about its topics than about summaries. */
const MIN_TOPIC_SHARE = 0.05;
const MIN_TOPICS = 3;
/** Added to both counts, which draws the favour of a rare term towards none. */
const PRIOR = 1;

export function learnLexicon(topics: readonly (readonly Usage[])[]): Lexicon {
  const sums = new Map<string, { topics: number; last: number; observed: number; expected: number }>();
  for (const [topic, usages] of topics.entries()) {
    for (const { key, observed, expected } of usages) {
      const sum = sums.get(key) ?? { topics: 0, last: -1, observed: 0, expected: 0 };
      if (sum.topics === 0) sums.set(key, sum);
      if (sum.last !== topic) sum.topics++;
      sum.last = topic;
      sum.observed += observed;
      sum.expected += expected;
    }
  }
  const least = Math.max(MIN_TOPICS, MIN_TOPIC_SHARE * topics.length);
  const lexicon: Entry[] = [];
  for (const [key, sum] of sums) {
    if (sum.topics < least) continue;
    const favour = Math.log((sum.observed + PRIOR) / (sum.expected + PRIOR));
    lexicon.push([key, [Math.round((100 * sum.topics) / topics.length), Math.round(10 * favour) || 0]]);
  }
  return lexiconOf(lexicon.sort(([a], [b]) => (a < b ? -1 : 1)));
}

const indexOf = perObject(({ keys }: Lexicon) => positionsOf(keys));

/** A column of each value. A row may have no key, where the lexicon cannot hold its term. */
export function lookUp(
  lexicon: Lexicon,
  rows: number,
  keyAt: (row: number) => string | undefined,
): Record<"commonness" | "favour", Float32Array> {
  const index = indexOf(lexicon);
  const found = { commonness: new Float32Array(rows), favour: new Float32Array(rows) };
  for (let row = 0; row < rows; row++) {
    const key = keyAt(row);
    const position = key && index.get(key);
    if (typeof position !== "number") continue;
    found.commonness[row] = lexicon.commonness[position];
    found.favour[row] = lexicon.favour[position];
  }
  return found;
}
