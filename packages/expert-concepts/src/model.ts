import * as z from "zod/mini";
import { type Ensemble, predict } from "./ensemble.js";
import { type Census, pairFeatures, takeCensus, wordFeatures } from "./features.js";
import type { Lexicon } from "./lexicon.js";
import type { Kind } from "./terms.js";

export interface Model {
  readonly lexicon: Lexicon;
  readonly words: Ensemble;
  /** Takes the word model's answers among its features. */
  readonly pairs: Ensemble;
}

/** For each term, the chance that a person's summary of 100 words has it. */
export function chancesOf(census: Census, model: Model): Record<Kind, Float32Array> {
  const ofWords = wordFeatures(census, model.lexicon);
  const words = predict(model.words, ofWords);
  return { words, pairs: predict(model.pairs, pairFeatures(census, model.lexicon, ofWords, words)) };
}

export function checkModel(data: unknown): Model {
  const nothing = takeCensus({ documents: [], sentences: [] });
  const ofWords = wordFeatures(nothing, {});
  const ensemble = (features: object): z.ZodMiniType<Ensemble> => {
    const questions = z.array(z.tuple([z.enum(Object.keys(features)), z.number()])).check(z.maxLength(8));
    const tree = z
      .object({ questions, leaves: z.array(z.number()) })
      .check(z.refine(({ questions, leaves }) => leaves.length === 2 ** questions.length));
    return z.object({ bias: z.number(), trees: z.array(tree) });
  };
  return z
    .object({
      lexicon: z.record(z.string(), z.tuple([z.number(), z.number()])),
      words: ensemble(ofWords),
      pairs: ensemble(pairFeatures(nothing, {}, ofWords, new Float32Array())),
    })
    .parse(data);
}
