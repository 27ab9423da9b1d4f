import {
  type Matrix,
  type Packed,
  padded,
  rowAddress,
  sliceColumns,
  sliceRows,
  type Workspace,
} from "./workspace.js";

/** The sizes of the network's vectors, each a multiple of 8, and its number of LSTM layers. */
export interface Shape {
  readonly embedding: number;
  readonly hidden: number;
  readonly layers: number;
  readonly span: number;
}

export interface Lstm<Weights, Vector> {
  readonly input: Weights;
  readonly recurrent: Weights;
  readonly bias: Vector;
}

/** Bidirectional LSTMs read the tokens; a span's vector then comes from its first and last token. */
export interface Network<Weights = Packed, Vector = Matrix> {
  /** Each layer reads left to right, then right to left. */
  readonly layers: readonly (readonly Lstm<Weights, Vector>[])[];
  readonly edges: Weights;
  readonly edgeBias: Vector;
  /** Scores a span's vector as a constituent. */
  readonly bracket: Vector;
  /** Scores a span's vector for each label, then for each tag. */
  readonly classes: Weights;
  readonly classBias: Vector;
}

/** Asks for the network's parts in a fixed order, which is also their order in a model file. */
export function buildNetwork<Weights, Vector>(
  { embedding, hidden, layers, span }: Shape,
  classCount: number,
  weights: (rows: number, columns: number) => Weights,
  vector: (length: number) => Vector,
): Network<Weights, Vector> {
  const lstm = (inputSize: number): Lstm<Weights, Vector> => ({
    input: weights(4 * hidden, inputSize),
    recurrent: weights(4 * hidden, hidden),
    bias: vector(4 * hidden),
  });
  return {
    layers: Array.from({ length: layers }, (_, layer) => {
      const inputSize = layer === 0 ? embedding : 2 * hidden;
      return [lstm(inputSize), lstm(inputSize)];
    }),
    edges: weights(2 * span, 2 * hidden),
    edgeBias: vector(2 * span),
    bracket: vector(span),
    classes: weights(padded(classCount), span),
    classBias: vector(padded(classCount)),
  };
}

/** Sentences of one length. Token `t` of sentence `s` has row `t * size + s` of each matrix. */
export interface Batch {
  readonly size: number;
  readonly length: number;
}

export interface BatchSpan {
  readonly sentence: number;
  readonly start: number;
  readonly end: number;
}

/** What one LSTM leaves behind, for training to go back through. */
export interface LstmTrace {
  readonly gates: Matrix;
  readonly cells: Matrix;
  readonly out: Matrix;
}

/** The rows that an LSTM reads at this step. Direction 1 starts from the last token. */
export function rowsAtStep(matrix: Matrix, batch: Batch, direction: number, step: number): Matrix {
  return sliceRows(matrix, (direction === 0 ? step : batch.length - 1 - step) * batch.size, batch.size);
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
  const traces = layer.map((lstm, direction) => {
    const gates = space.affine(packed, lstm.input, lstm.bias);
    const cells = space.zeros(input.rows, hidden);
    const out = sliceColumns(output, direction * hidden, hidden);
    const at = (matrix: Matrix, step: number): Matrix => rowsAtStep(matrix, batch, direction, step);
    for (let step = 0; step < batch.length; step++) {
      const now = at(gates, step);
      if (step > 0) space.scoped(() => space.multiply(space.pack(at(out, step - 1)), lstm.recurrent, now));
      const before = step > 0 ? at(cells, step - 1) : emptyCells;
      space.kernels.lstmStep(
        now.at,
        before.at,
        at(cells, step).at,
        at(out, step).at,
        out.stride,
        now.rows,
        hidden,
      );
    }
    return { gates, cells, out };
  });
  return { output, traces };
}

/** The score of each span of one sentence, laid out as a chart. */
export function scoreSpans(
  space: Workspace,
  bracket: Matrix,
  edges: Matrix,
  { size, length }: Batch,
  sentence: number,
): Float32Array {
  return space.scoped(() => {
    const scores = space.zeros(length, length + 1);
    const first = rowAddress(edges, sentence);
    space.kernels.scoreSpans(first, size * edges.stride, length, bracket.columns, bracket.at, scores.at);
    return space.floats(scores).slice();
  });
}

/** The addresses of the rows of a span's first and last token. */
export function edgeAddresses(
  edges: Matrix,
  batch: Batch,
  { sentence, start, end }: BatchSpan,
): [number, number] {
  return [
    rowAddress(edges, start * batch.size + sentence),
    rowAddress(edges, (end - 1) * batch.size + sentence),
  ];
}

export function spanVectors(
  space: Workspace,
  edges: Matrix,
  batch: Batch,
  spans: readonly BatchSpan[],
): Matrix {
  const vectors = space.zeros(spans.length, edges.columns / 2);
  spans.forEach((span, row) => {
    const [first, last] = edgeAddresses(edges, batch, span);
    space.kernels.spanVector(first, last, vectors.columns, rowAddress(vectors, row));
  });
  return vectors;
}

/** Turns the scores from `first` up to `end` into probabilities, and gives the position of the best. */
export function softmax(scores: Float32Array, first: number, end: number): number {
  let best = first;
  for (let at = first + 1; at < end; at++) if (scores[at] > scores[best]) best = at;
  const peak = scores[best];
  let total = 0;
  for (let at = first; at < end; at++) {
    // Most classes are hopeless, and exp is dear.
    scores[at] = scores[at] < peak - 12 ? 0 : Math.exp(scores[at] - peak);
    total += scores[at];
  }
  for (let at = first; at < end; at++) scores[at] /= total;
  return best;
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
    // The kernels take rows in pairs, so an even batch wastes nothing.
    if (batch.length % 2 === 0 && (batch.length + 2) * length > tokens) filling.delete(length);
  }
  return batches;
}
