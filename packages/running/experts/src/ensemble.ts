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

/**
 * Trees are read as if they asked this many questions, which needs no loop and is three times as fast. A shallower
 * one repeats its last question, and the extra answers are shifted away. Only a deeper one takes the slow way.
 */
const LEVELS = 5;

export function addTree(
  { questions, leaves }: ObliviousTree,
  features: Features,
  scores: Float32Array,
): void {
  const depth = questions.length;
  if (depth === 0 || depth > LEVELS) {
    const reached = leavesReached(questions, features, scores.length);
    for (let row = 0; row < scores.length; row++) scores[row] += leaves[reached[row]];
    return;
  }
  // Nothing is allocated here, since callers often have one row and hundreds of trees.
  const { 0: nameA, 1: overA } = questions[0];
  const { 0: nameB, 1: overB } = questions[Math.min(1, depth - 1)];
  const { 0: nameC, 1: overC } = questions[Math.min(2, depth - 1)];
  const { 0: nameD, 1: overD } = questions[Math.min(3, depth - 1)];
  const { 0: nameE, 1: overE } = questions[depth - 1];
  const { [nameA]: a, [nameB]: b, [nameC]: c, [nameD]: d, [nameE]: e } = features;
  for (let row = 0; row < scores.length; row++) {
    const high = (+(a[row] > overA) << 4) | (+(b[row] > overB) << 3) | (+(c[row] > overC) << 2);
    scores[row] += leaves[(high | (+(d[row] > overD) << 1) | +(e[row] > overE)) >> (LEVELS - depth)];
  }
}

/** A probability for each row. */
export function predict({ bias, trees }: Ensemble, features: Features): Float32Array {
  const scores = new Float32Array(Object.values(features)[0].length).fill(bias);
  for (const tree of trees) addTree(tree, features, scores);
  for (let row = 0; row < scores.length; row++) scores[row] = logistic(scores[row]);
  return scores;
}

/**
 * For rows that come one at a time: gives the log-odds of a row whose values are in the order of `names`. It keeps
 * the leaves that the last row reached, and changes only the answers whose thresholds lie between the two rows.
 */
export function rowScorer(
  { bias, trees }: Ensemble,
  names: readonly string[],
): (values: ArrayLike<number>) => number {
  // A ladder has one feature's questions by threshold, between two rungs that no value passes.
  const ladders = names.map(() => [-Infinity, Infinity].map((threshold) => ({ threshold, tree: 0, bit: 0 })));
  for (const [tree, { questions }] of trees.entries())
    for (const [level, [name, threshold]] of questions.entries())
      ladders[names.indexOf(name)].push({ threshold, tree, bit: 1 << (questions.length - 1 - level) });
  const rungs = ladders.flatMap((ladder) => ladder.sort((a, b) => a.threshold - b.threshold));
  const thresholds = new Float64Array(rungs.map(({ threshold }) => threshold));
  const treeOf = new Int32Array(rungs.map(({ tree }) => tree));
  const bitOf = new Int32Array(rungs.map(({ bit }) => bit));
  // By feature: the lowest rung whose answer is no.
  const cursors = new Int32Array(ladders.map((ladder) => rungs.indexOf(ladder[1])));
  const widest = Math.max(1, ...trees.map(({ leaves }) => leaves.length));
  const leaves = new Float64Array(widest * trees.length);
  for (const [at, tree] of trees.entries()) leaves.set(tree.leaves, widest * at);
  const reached = new Int32Array(trees.map((_, tree) => widest * tree));
  return (values) => {
    for (let feature = 0; feature < cursors.length; feature++) {
      // The thresholds were learned on single-precision values.
      const value = Math.fround(values[feature]);
      let rung = cursors[feature];
      for (; value > thresholds[rung]; rung++) reached[treeOf[rung]] ^= bitOf[rung];
      while (!(value > thresholds[rung - 1]) && bitOf[rung - 1] > 0) reached[treeOf[--rung]] ^= bitOf[rung];
      cursors[feature] = rung;
    }
    let sum = bias;
    for (let tree = 0; tree < reached.length; tree++) sum += leaves[reached[tree]];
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
    const column = new Float32Array(rows.length);
    for (let row = 0; row < rows.length; row++) column[row] = +rows[row][name];
    columns[name] = column;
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
