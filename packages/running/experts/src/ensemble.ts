import * as z from "zod/mini";

/** Named columns of equal length, with one row for each thing described. */
export type Features = Readonly<Record<string, Float32Array>>;

/** A tree that asks the same question at every node of a level, so that it reads whole columns at a time. */
export interface ObliviousTree {
  /** Is the feature above the threshold? The answers, read as binary digits, give the leaf. */
  readonly questions: readonly (readonly [feature: string, threshold: number])[];
  readonly leaves: readonly number[];
}

/** The log-odds are the bias plus one leaf of each tree. */
export interface Ensemble {
  readonly bias: number;
  readonly trees: readonly ObliviousTree[];
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function leavesReached(
  questions: ObliviousTree["questions"],
  features: Features,
  rows: number,
): Uint8Array {
  const reached = new Uint8Array(rows);
  for (const [feature, threshold] of questions) {
    const values = features[feature];
    for (let row = 0; row < rows; row++) reached[row] = (reached[row] << 1) | +(values[row] > threshold);
  }
  return reached;
}

export function addTree(
  { questions, leaves }: ObliviousTree,
  features: Features,
  scores: Float32Array,
): void {
  if (questions.length !== 4) {
    const reached = leavesReached(questions, features, scores.length);
    for (let row = 0; row < scores.length; row++) scores[row] += leaves[reached[row]];
    return;
  }
  // Most trees have four levels, and one pass over the rows is three times as fast as five.
  // Nothing is allocated here, since callers often have one row and hundreds of trees.
  const a = features[questions[0][0]];
  const b = features[questions[1][0]];
  const c = features[questions[2][0]];
  const d = features[questions[3][0]];
  const overA = questions[0][1];
  const overB = questions[1][1];
  const overC = questions[2][1];
  const overD = questions[3][1];
  for (let row = 0; row < scores.length; row++)
    scores[row] +=
      leaves[
        (+(a[row] > overA) << 3) | (+(b[row] > overB) << 2) | (+(c[row] > overC) << 1) | +(d[row] > overD)
      ];
}

/** A probability for each row. */
export function predict({ bias, trees }: Ensemble, features: Features): Float32Array {
  const scores = new Float32Array(Object.values(features)[0].length).fill(bias);
  for (const tree of trees) addTree(tree, features, scores);
  return scores.map(logistic);
}

/** For rows that come one at a time: gives the log-odds of a row whose values are in the order of `names`. */
export function rowScorer(
  { bias, trees }: Ensemble,
  names: readonly string[],
): (values: ArrayLike<number>) => number {
  const questions = trees.flatMap((tree) => tree.questions);
  const features = Int32Array.from(questions, ([feature]) => names.indexOf(feature));
  const thresholds = Float64Array.from(questions, ([, threshold]) => threshold);
  const depths = Int32Array.from(trees, (tree) => tree.questions.length);
  const leaves = Float64Array.from(trees.flatMap((tree) => tree.leaves));
  // The thresholds were learned on single-precision values.
  const row = new Float32Array(names.length);
  return (values) => {
    for (let at = 0; at < row.length; at++) row[at] = values[at];
    let sum = bias;
    for (let tree = 0, question = 0, first = 0; tree < depths.length; first += 1 << depths[tree++]) {
      let leaf = 0;
      for (const end = question + depths[tree]; question < end; question++)
        leaf = (leaf << 1) | +(row[features[question]] > thresholds[question]);
      sum += leaves[first + leaf];
    }
    return sum;
  };
}

/** Turns one record for each row into columns. */
export function featureColumns<Name extends string>(
  names: readonly Name[],
  rows: readonly Readonly<Record<Name, number | boolean>>[],
): Record<Name, Float32Array> {
  const columns = {} as Record<Name, Float32Array>;
  for (const name of names) {
    columns[name] = new Float32Array(rows.length);
    for (let row = 0; row < rows.length; row++) columns[name][row] = Number(rows[row][name]);
  }
  return columns;
}

/** Checks an ensemble that was read from a file, and throws if it is malformed or asks for another feature. */
export function checkEnsemble(data: unknown, features: readonly string[]): Ensemble {
  const questions = z.array(z.tuple([z.enum(features), z.number()])).check(z.maxLength(8));
  const tree = z
    .object({ questions, leaves: z.array(z.number()) })
    .check(z.refine(({ questions, leaves }) => leaves.length === 2 ** questions.length));
  return z.object({ bias: z.number(), trees: z.array(tree) }).parse(data);
}
