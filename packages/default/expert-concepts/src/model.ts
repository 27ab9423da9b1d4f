import { checkEnsemble, type Ensemble, predict } from "@mas/experts";
import * as z from "zod/mini";
import { countTerms, describePairs, type TermCounts, wordFeatures } from "./features.js";
import type { Lexicon } from "./lexicon.js";
import type { Kind } from "./terms.js";

export interface Model {
  readonly lexicon: Lexicon;
  readonly words: Ensemble;
  /** Takes the word model's answers among its features. */
  readonly pairs: Ensemble;
}

/** Pairs are scored in batches of this size, whose features fit the processor's cache. */
const PAIRS_AT_A_TIME = 8192;

/** For each term, the chance that a person's summary of 100 words has it. */
export function chancesOf(counts: TermCounts, model: Model): Record<Kind, Float32Array> {
  const ofWords = wordFeatures(counts, model.lexicon);
  const words = predict(model.words, ofWords);
  const featuresOf = describePairs(counts, model.lexicon, ofWords, words);
  const pairs = new Float32Array(counts.terms.lefts.length);
  for (let from = 0; from < pairs.length; from += PAIRS_AT_A_TIME)
    pairs.set(predict(model.pairs, featuresOf(from, Math.min(pairs.length, from + PAIRS_AT_A_TIME))), from);
  return { words, pairs };
}

export function checkModel(data: unknown): Model {
  const nothing = countTerms({ documents: [], sentences: [], query: [], known: [], words: 0 });
  const ofWords = wordFeatures(nothing, {});
  const { lexicon, words, pairs } = z
    .object({
      lexicon: z.record(z.string(), z.tuple([z.number(), z.number()])),
      words: z.unknown(),
      pairs: z.unknown(),
    })
    .parse(data);
  return {
    lexicon,
    words: checkEnsemble(words, Object.keys(ofWords)),
    pairs: checkEnsemble(pairs, Object.keys(describePairs(nothing, {}, ofWords, new Float32Array())())),
  };
}
