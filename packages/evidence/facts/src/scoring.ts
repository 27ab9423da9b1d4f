import { type Ensemble, logistic, rowScorer } from "@mas/experts";

export type Row = Readonly<Record<string, number | boolean>>;

/** A logistic model: a weight for each feature of a row, and one named "bias". */
export type Weights = Readonly<Record<string, number>>;

export function weigh(weights: Weights, row: Row): number {
  let sum = weights.bias;
  for (const name in row) sum += weights[name] * +row[name];
  return logistic(sum);
}

/** Kept within about ±5, so that no model's certainty outweighs all else. */
export function logOdds(chance: number): number {
  return Math.log((chance + 0.005) / (1.005 - chance));
}

const scorers = new WeakMap<Ensemble, (row: Row) => number>();

/** What `predict` gives, for one row. Rows come a few at a time here, and columns for so few cost more than the trees. */
export function chanceOf(ensemble: Ensemble, row: Row): number {
  return logistic((scorers.get(ensemble) ?? scorerOf(ensemble))(row));
}

function scorerOf(ensemble: Ensemble): (row: Row) => number {
  const names = [...new Set(ensemble.trees.flatMap(({ questions }) => questions.map(([name]) => name)))];
  const [score, values] = [rowScorer(ensemble, names), new Float32Array(names.length)];
  const scorer = (row: Row): number => {
    for (let at = 0; at < names.length; at++) values[at] = +row[names[at]];
    return score(values);
  };
  scorers.set(ensemble, scorer);
  return scorer;
}
