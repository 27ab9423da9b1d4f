import { KERNELS } from "./kernels.generated.js";
import { perObject } from "./remembered.js";
import { sumOf } from "./sums.js";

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

/** The functions of assembly/index.ts. */
interface Kernels {
  readonly memory: WebAssembly.Memory;
  addTrees(trees: number, end: number, values: number, rows: number, scores: number): void;
  sumTrees(trees: number, end: number, values: number, bias: number): number;
}

const PAGE_BYTES = 65_536;
/** A multiple of 4. WebAssembly never gives memory back, so long columns are read in parts. */
const ROWS_AT_A_TIME = 4000;
let compiled: WebAssembly.Module | undefined;
let shared: Kernels | undefined;

function newKernels(): Kernels {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(KERNELS), (character) => character.charCodeAt(0)));
  return new WebAssembly.Instance(compiled).exports as unknown as Kernels;
}

/** Puts the trees at the start of the memory, and leaves room for `spare` bytes after them. */
function load({ memory }: Kernels, trees: Uint8Array, spare: number): ArrayBuffer {
  const missing = trees.length + spare - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  new Uint8Array(memory.buffer).set(trees);
  return memory.buffer;
}

/** The trees as the kernels read them. A feature that `names` lacks is added to it. */
function encoded({ trees }: Ensemble, names: string[]): Uint8Array {
  const cells = new Float64Array(
    sumOf(trees, ({ questions, leaves }) => 1 + questions.length + leaves.length),
  );
  const [integers, floats] = [new Int32Array(cells.buffer), new Float32Array(cells.buffer)];
  let at = 0;
  for (const { questions, leaves } of trees) {
    integers[2 * at++] = questions.length;
    for (let level = 0; level < questions.length; level++, at++) {
      const { 0: name, 1: threshold } = questions[level];
      const known = names.indexOf(name);
      integers[2 * at] = known < 0 ? names.push(name) - 1 : known;
      floats[2 * at + 1] = threshold;
      // Rounded down to single precision, a threshold gives each value of that precision the same answer.
      if (floats[2 * at + 1] > threshold) integers[2 * at + 1] -= Math.sign(threshold);
    }
    cells.set(leaves, at);
    at += leaves.length;
  }
  return new Uint8Array(cells.buffer);
}

const encodingOf = perObject((ensemble: Ensemble) => {
  const names: string[] = [];
  return { names, trees: encoded(ensemble, names) };
});

/** The log-odds of each row. */
export function scoreColumns(ensemble: Ensemble, features: Features): Float32Array {
  const { names, trees } = encodingOf(ensemble);
  const { length } = Object.values(features)[0];
  shared ??= newKernels();
  const buffer = load(shared, trees, ROWS_AT_A_TIME * (8 + 4 * names.length));
  const scores = new Float64Array(buffer, trees.length, ROWS_AT_A_TIME);
  const values = new Float32Array(buffer, trees.length + scores.byteLength);
  const all = new Float32Array(length);
  for (let first = 0; first < length; first += ROWS_AT_A_TIME) {
    const count = Math.min(ROWS_AT_A_TIME, length - first);
    const rows = 4 * Math.ceil(count / 4);
    for (let at = 0; at < names.length; at++) {
      const column = features[names[at]];
      values.set(count === length ? column : column.subarray(first, first + count), at * rows);
    }
    scores.fill(ensemble.bias, 0, rows);
    shared.addTrees(0, trees.length, values.byteOffset, rows, scores.byteOffset);
    all.set(scores.subarray(0, count), first);
  }
  return all;
}

/** For rows that come one at a time: gives the log-odds of a row whose values are in the order of `names`. */
export function rowScorer(
  ensemble: Ensemble,
  names: readonly string[],
): (values: ArrayLike<number>) => number {
  const [kernels, trees] = [newKernels(), encoded(ensemble, [...names])];
  const row = new Float32Array(load(kernels, trees, 4 * names.length), trees.length, names.length);
  const { sumTrees } = kernels;
  return (values) => {
    row.set(values);
    return sumTrees(0, trees.length, trees.length, ensemble.bias);
  };
}
