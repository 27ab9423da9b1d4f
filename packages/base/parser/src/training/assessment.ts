import { batchesOf } from "@mas/network";
import type { BracketedTree } from "@mas/tree";
import type { Model } from "../model-file.js";
import { Predictor } from "../network/predictor.js";
import { compareTrees, scoresOf } from "./evalb.js";

const CAUTIONS = Array.from({ length: 71 }, (_, step) => 0.5 + step / 20);

/** Scores a model on unseen trees, and finds the `caution` at which its mean confidence is their mean F1. */
export function assess(
  model: Model,
  trees: readonly BracketedTree[],
): { f1: number; tags: number; caution: number } {
  const predictor = new Predictor({ ...model, caution: 1 });
  const results = batchesOf(trees, ({ words }) => words.length, 256).flatMap((batch) =>
    predictor
      .predict(batch.map(({ words }) => words))
      .map(({ tree, confidence }, at) => ({ confidence, tally: compareTrees(batch[at].tree, tree) })),
  );
  const bias = (caution: number): number =>
    Math.abs(
      results.reduce((sum, { confidence, tally }) => sum + confidence ** caution - scoresOf([tally]).f1, 0),
    );
  const caution = CAUTIONS.reduce((best, other) => (bias(other) < bias(best) ? other : best));
  return { ...scoresOf(results.map(({ tally }) => tally)), caution };
}
