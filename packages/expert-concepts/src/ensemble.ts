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
  const reached = leavesReached(questions, features, scores.length);
  for (let row = 0; row < scores.length; row++) scores[row] += leaves[reached[row]];
}

/** A probability for each row. */
export function predict({ bias, trees }: Ensemble, features: Features): Float32Array {
  const scores = new Float32Array(Object.values(features)[0].length).fill(bias);
  for (const tree of trees) addTree(tree, features, scores);
  return scores.map(logistic);
}
