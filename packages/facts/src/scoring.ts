import type { Ensemble } from "@mas/experts";

export type Row = Readonly<Record<string, number | boolean>>;

/** A logistic model: a weight for each feature of a row, and one named "bias". */
export type Weights = Readonly<Record<string, number>>;

export function weigh(weights: Weights, row: Row): number {
  let sum = weights.bias;
  for (const name in row) sum += weights[name] * +row[name];
  return 1 / (1 + Math.exp(-sum));
}

/** Kept within about ±5, so that no model's certainty outweighs all else. */
export function logOdds(chance: number): number {
  return Math.log((chance + 0.005) / (1.005 - chance));
}

/** An ensemble's questions, with each feature as a position in `names`. */
interface Flattened {
  readonly names: readonly string[];
  readonly features: Uint8Array;
  readonly thresholds: Float64Array;
  readonly values: Float32Array;
}

const flattened = new WeakMap<Ensemble, Flattened>();

/** What `predict` gives, for one row. Rows come a few at a time here, and columns for so few cost more than the trees. */
export function chanceOf(ensemble: Ensemble, row: Row): number {
  const { names, features, thresholds, values } = flattened.get(ensemble) ?? flatten(ensemble);
  for (let at = 0; at < names.length; at++) values[at] = +row[names[at]];
  let [sum, question] = [ensemble.bias, 0];
  for (const { questions, leaves } of ensemble.trees) {
    let leaf = 0;
    for (const end = question + questions.length; question < end; question++)
      leaf = 2 * leaf + (values[features[question]] > thresholds[question] ? 1 : 0);
    sum += leaves[leaf];
  }
  return 1 / (1 + Math.exp(-sum));
}

function flatten(ensemble: Ensemble): Flattened {
  const questions = ensemble.trees.flatMap((tree) => tree.questions);
  const names = [...new Set(questions.map(([name]) => name))];
  const flat = {
    names,
    features: Uint8Array.from(questions, ([name]) => names.indexOf(name)),
    thresholds: Float64Array.from(questions, ([, threshold]) => threshold),
    values: new Float32Array(names.length),
  };
  flattened.set(ensemble, flat);
  return flat;
}
