import { type Ensemble, logistic, rowScorer } from "@mas/experts";

export type Row = Readonly<Record<string, number | boolean>>;

/** A logistic model: a weight for each feature of a row, and one named "bias". */
export type Weights = Readonly<Record<string, number>>;

/** What the row adds to the log-odds. */
export function weigh(weights: Weights, row: Row): number {
  let sum = 0;
  for (const name in row) sum += weights[name] * +row[name];
  return sum;
}

/** Kept within about ±5, so that no model's certainty outweighs all else. */
export function logOdds(chance: number): number {
  return Math.log((chance + 0.005) / (1.005 - chance));
}

/** What a model of trees asks about its subject, by the names that the model's file uses. */
export type Features<Subject extends unknown[]> = Readonly<
  Record<string, (...subject: Subject) => number | boolean>
>;

const scorers = new WeakMap<Ensemble, (subject: never) => number>();

/** What `predict` gives, for one subject. Subjects come a few at a time here, and columns for so few cost more than the trees. */
export function chanceOf<Subject extends unknown[]>(
  ensemble: Ensemble,
  features: Features<Subject>,
  subject: Subject,
): number {
  let scorer = scorers.get(ensemble) as ((subject: Subject) => number) | undefined;
  if (!scorer) {
    const [score, measures] = [rowScorer(ensemble, Object.keys(features)), Object.values(features)];
    const values = new Float32Array(measures.length);
    scorer = (each) => {
      for (let at = 0; at < measures.length; at++) values[at] = +measures[at](...each);
      return score(values);
    };
    scorers.set(ensemble, scorer);
  }
  return logistic(scorer(subject));
}
