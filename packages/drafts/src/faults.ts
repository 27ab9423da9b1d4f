import { logistic } from "@mas/experts";
import { SIGN_NAMES } from "./signs.js";

/** The faults that reviewers mark, by their letters. */
export const FAULTS = {
  R: "repetition",
  D: "dangling",
  O: "order",
  S: "staleness",
  T: "trivia",
  G: "grammar",
} as const;

export type Fault = (typeof FAULTS)[keyof typeof FAULTS];

/** A draft, and what a reviewer said of one fault. `lines` are at fault; none means that the reviewer did not say which. */
export interface FaultExample {
  readonly signs: readonly (readonly number[])[];
  readonly lines: readonly number[] | undefined;
}

const ROUNDS = 160;
const STEP = 0.25;
const RIDGE = 2;

export function chanceOf(weights: ArrayLike<number>, signs: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < signs.length; at++) sum += weights[at] * signs[at];
  return logistic(sum);
}

/** Where the reviewer named no line, the lines share the blame by their chances of having the fault. */
function targetsOf({ lines }: FaultExample, chances: readonly number[]): number[] {
  if (lines?.length !== 0) return chances.map((_, at) => +(lines?.includes(at) ?? false));
  const any = 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
  return chances.map((chance) => chance / any);
}

/** Logistic regression by AdaGrad, for the chance that one line has the fault. In the order of `SIGN_NAMES`. */
export function learnFault(examples: readonly FaultExample[]): Float64Array {
  const weights = new Float64Array(SIGN_NAMES.length);
  const squares = weights.map(() => 1e-6);
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight, at) => (SIGN_NAMES[at] === "bias" ? 0 : RIDGE * weight));
    for (const example of examples) {
      const chances = example.signs.map((signs) => chanceOf(weights, signs));
      for (const [line, target] of targetsOf(example, chances).entries()) {
        const [signs, error] = [example.signs[line], chances[line] - target];
        for (let at = 0; at < signs.length; at++) slopes[at] += error * signs[at];
      }
    }
    for (const [at, slope] of slopes.entries()) {
      squares[at] = 0.9 * squares[at] + slope ** 2;
      weights[at] -= (STEP * slope) / Math.sqrt(squares[at]);
    }
  }
  return weights;
}
