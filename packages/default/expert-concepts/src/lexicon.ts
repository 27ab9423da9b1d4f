/**
 * For each common word and pair, by key: the percentage of topics that have it, and how much more than
 * its frequency predicts summaries use it, in tenths of a natural log.
 */
export type Lexicon = Readonly<Record<string, readonly [commonness: number, favour: number]>>;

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
  const lexicon: [string, [number, number]][] = [];
  for (const [key, sum] of sums) {
    if (sum.topics < least) continue;
    const favour = Math.log((sum.observed + PRIOR) / (sum.expected + PRIOR));
    lexicon.push([key, [Math.round((100 * sum.topics) / topics.length), Math.round(10 * favour) || 0]]);
  }
  return Object.fromEntries(lexicon.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function lookUp(
  lexicon: Lexicon,
  keys: readonly string[],
): Record<"commonness" | "favour", Float32Array> {
  const found = { commonness: new Float32Array(keys.length), favour: new Float32Array(keys.length) };
  for (let term = 0; term < keys.length; term++) {
    if (!Object.hasOwn(lexicon, keys[term])) continue;
    const entry = lexicon[keys[term]];
    found.commonness[term] = entry[0];
    found.favour[term] = entry[1];
  }
  return found;
}
