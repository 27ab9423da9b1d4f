import { seededRandom, shuffled } from "@mas/tree";
import { logistic } from "./ensemble.js";
import type { LinearModel } from "./linear.js";

export interface CueRow {
  readonly cues: readonly string[];
  /** From 0 to 1. */
  readonly target: number;
}

export interface LogisticOptions {
  readonly epochs: number;
  readonly rate: number;
  /** How many decimals each weight keeps. */
  readonly decimals: number;
  /** Lighter cues are left out of the model. */
  readonly minWeight?: number;
}

/** Logistic regression by AdaGrad. Only the `learnable` cues get a weight. */
export function fitLogistic(
  rows: readonly CueRow[],
  learnable: readonly string[],
  { epochs, rate, decimals, minWeight = 0 }: LogisticOptions,
): LinearModel {
  const learned = new Map(learnable.map((cue) => [cue, { weight: 0, squares: 1 }]));
  const bias = { weight: 0, squares: 1 };
  const examples = rows.map(({ cues, target }) => ({
    target,
    active: [bias, ...cues.flatMap((cue) => learned.get(cue) ?? [])],
  }));
  const random = seededRandom(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { target, active } of shuffled(examples, random)) {
      const error = logistic(active.reduce((sum, { weight }) => sum + weight, 0)) - target;
      for (const each of active) {
        each.squares += error * error;
        each.weight -= (rate * error) / Math.sqrt(each.squares);
      }
    }
  }
  const rounded = (weight: number): number => Number(weight.toFixed(decimals));
  const kept = [...learned].filter(([, { weight }]) => Math.abs(weight) >= minWeight);
  return {
    bias: rounded(bias.weight),
    weights: Object.fromEntries(kept.map(([cue, { weight }]) => [cue, rounded(weight)])),
  };
}
