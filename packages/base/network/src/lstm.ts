import { type Matrix, type Packed, sliceColumns, type Workspace } from "./workspace.js";

export interface Lstm<Weights, Vector> {
  readonly input: Weights;
  readonly recurrent: Weights;
  readonly bias: Vector;
}

/** Asks for the parts of a layer that reads left to right, then right to left. */
export function buildLayer<Weights, Vector>(
  inputSize: number,
  hidden: number,
  weights: (rows: number, columns: number) => Weights,
  vector: (length: number) => Vector,
): Lstm<Weights, Vector>[] {
  return [0, 1].map(() => ({
    input: weights(4 * hidden, inputSize),
    recurrent: weights(4 * hidden, hidden),
    bias: vector(4 * hidden),
  }));
}

/** Sentences of one length. Token `t` of sentence `s` has row `t * size + s` of each matrix. */
export interface Batch {
  readonly size: number;
  readonly length: number;
}

/** What one LSTM leaves behind, for training to go back through. */
export interface LstmTrace {
  readonly gates: Matrix;
  readonly cells: Matrix;
  readonly out: Matrix;
}

export function runLayer(
  space: Workspace,
  layer: readonly Lstm<Packed, Matrix>[],
  input: Matrix,
  batch: Batch,
): { output: Matrix; traces: LstmTrace[] } {
  const hidden = layer[0].recurrent.columns;
  const packed = space.pack(input);
  const output = space.zeros(input.rows, 2 * hidden);
  const emptyCells = space.zeros(batch.size, hidden);
  const lastStates = space.pack(emptyCells);
  const traces = layer.map(({ input: weights, recurrent, bias }, direction) => {
    const gates = space.affine(packed, weights, bias);
    const cells = space.zeros(input.rows, hidden);
    const out = sliceColumns(output, direction * hidden, hidden);
    const states = [gates.at, cells.at, emptyCells.at, out.at, out.stride];
    const operands = [recurrent.at, recurrent.scales, lastStates.at, lastStates.scales];
    space.kernels.lstm(...states, ...operands, batch.size, batch.length, hidden, direction);
    return { gates, cells, out };
  });
  return { output, traces };
}

/** Groups items of equal length, with about `tokens` tokens in a group at most. */
export function batchesOf<Item>(
  items: readonly Item[],
  lengthOf: (item: Item) => number,
  tokens: number,
): Item[][] {
  const batches: Item[][] = [];
  const filling = new Map<number, Item[]>();
  for (const item of items) {
    const length = lengthOf(item);
    let batch = filling.get(length);
    if (!batch) {
      batch = [];
      batches.push(batch);
      filling.set(length, batch);
    }
    batch.push(item);
    // The kernels take rows in pairs, so an even batch is the fastest.
    if (batch.length % 2 === 0 && (batch.length + 2) * length > tokens) filling.delete(length);
  }
  return batches;
}
