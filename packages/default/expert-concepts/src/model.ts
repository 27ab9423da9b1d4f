import { checkEnsemble, type Ensemble, predict } from "@mas/experts";
import * as z from "zod/mini";
import { countTerms, pairFeatures, type TermCounts, wordFeatures } from "./features.js";
import { type Entry, type Lexicon, lexiconOf } from "./lexicon.js";
import type { Kind } from "./terms.js";

export interface Model {
  readonly lexicon: Lexicon;
  readonly words: Ensemble;
  /** Takes the word model's answers among its features. */
  readonly pairs: Ensemble;
}

/** For each term, the chance that a person's summary of 100 words has it. */
export function chancesOf(counts: TermCounts, model: Model): Record<Kind, Float32Array> {
  const ofWords = wordFeatures(counts, model.lexicon);
  const words = predict(model.words, ofWords);
  return { words, pairs: predict(model.pairs, pairFeatures(counts, model.lexicon, ofWords, words)) };
}

export function checkModel(data: unknown): Model {
  const nothing = countTerms({ documents: [], sentences: [], query: [], known: [], words: 0 });
  const ofWords = wordFeatures(nothing, lexiconOf([]));
  const { lexicon, words, pairs } = z
    .object({
      lexicon: z
        .object({ keys: z.string(), commonness: z.array(z.number()), favour: z.array(z.number()) })
        .check(
          z.refine(
            ({ keys, commonness, favour }) =>
              commonness.length === favour.length && keys.split("\n").length === Math.max(1, favour.length),
          ),
        ),
      words: z.unknown(),
      pairs: z.unknown(),
    })
    .parse(data);
  return {
    lexicon,
    words: checkEnsemble(words, Object.keys(ofWords)),
    pairs: checkEnsemble(pairs, Object.keys(pairFeatures(nothing, lexicon, ofWords, new Float32Array()))),
  };
}

/** Format 1 kept the lexicon as an object. */
export function fromFormat1(data: unknown): unknown {
  const model = data as { lexicon: Record<string, Entry[1]> };
  return { ...model, lexicon: lexiconOf(Object.entries(model.lexicon)) };
}
