import { logistic } from "@mas/experts";
import { solve } from "./regression.js";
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

const ROUNDS = 8;
const RIDGE = 2;
/** Keeps the bias finite for a fault that no draft has. */
const BIAS_RIDGE = 0.01;
/** About one line in ten has a given fault. */
const FIRST_BIAS = -2;

/** The log-odds that the first `count` signs give. */
export function oddsOf(
  weights: ArrayLike<number>,
  signs: readonly number[],
  count: number = signs.length,
): number {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += weights[at] * signs[at];
  return sum;
}

export function chanceOf(weights: ArrayLike<number>, signs: readonly number[]): number {
  return logistic(oddsOf(weights, signs));
}

/** Where the reviewer named no line, the lines share the blame by their chances of having the fault. */
function targetsOf({ lines }: FaultExample, chances: readonly number[]): number[] {
  if (lines?.length !== 0) return chances.map((_, at) => +(lines?.includes(at) ?? false));
  const any = 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
  return chances.map((chance) => chance / any);
}

/** Logistic regression by Newton's method, for the chance that one line has the fault. In the order of `SIGN_NAMES`. */
export function learnFault(examples: readonly FaultExample[]): number[] {
  const size = SIGN_NAMES.length;
  let weights: number[] = SIGN_NAMES.map((name) => (name === "bias" ? FIRST_BIAS : 0));
  for (let round = 0; round < ROUNDS; round++) {
    // Each row holds one sign's curvatures, and then its slope.
    const equations = weights.map((weight, at) => {
      const ridge = SIGN_NAMES[at] === "bias" ? BIAS_RIDGE : RIDGE;
      return new Float64Array(size + 1).with(at, ridge).with(size, -ridge * weight);
    });
    for (const example of examples) {
      const chances = example.signs.map((signs) => chanceOf(weights, signs));
      for (const [line, target] of targetsOf(example, chances).entries()) {
        const [signs, chance] = [example.signs[line], chances[line]];
        for (let one = 0; one < size; one++) {
          if (signs[one] === 0) continue;
          const [row, curvature] = [equations[one], chance * (1 - chance) * signs[one]];
          for (let other = 0; other < size; other++) row[other] += curvature * signs[other];
          row[size] += (target - chance) * signs[one];
        }
      }
    }
    weights = solve(equations).map((step, at) => weights[at] + step);
  }
  return weights;
}
