import { type Cluster, type Reading, sumOf } from "@mas/experts";
import { countWords, type ForestNode } from "@mas/tree";
import type { CombinedAdvice } from "./advice.js";
import type { Limits } from "./limits.js";
import type { Steering } from "./steering.js";

/** More than any expert charges for a word, so that only a constraint leaves one out. */
const WORD_SCORE = 100;

/** Whether there is nothing to choose: every word fits, and the reader has asked for nothing in particular. */
export function fitsWhole(
  { sentences, query, known }: Reading,
  { words, sentences: most = words }: Limits,
): boolean {
  if (query.length + known.length > 0 || sentences.length > most) return false;
  return sumOf(sentences, ({ text }) => countWords(text)) <= words;
}

/**
 * Keeps every word of one document. Of several, or after a ban, it keeps all but what the experts rule out, such as
 * a repeat or a sentence that has lost its context.
 */
export function keepingEverything(
  advice: CombinedAdvice,
  { forests, documents }: Cluster,
  { banned }: Steering,
): CombinedAdvice {
  const words = new Map<ForestNode, number>(
    forests.flatMap(({ leaves, sentence }, at) => {
      // Of a sentence that is said twice, the first is kept.
      const isFirst = forests.findIndex((other) => other.sentence.text === sentence.text) === at;
      return leaves.map((leaf) => [leaf, isFirst || documents.length > 1 ? WORD_SCORE : WORD_SCORE / 2]);
    }),
  );
  if (documents.length > 1 || banned.size > 0) return { ...advice, preferences: words };
  return { ...advice, preferences: words, constraints: [], openers: new Map() };
}
