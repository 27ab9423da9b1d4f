import {
  type Batch,
  buildLayer,
  type Lstm,
  type Matrix,
  type Packed,
  padded,
  rowAddress,
  type Workspace,
} from "@mas/network";

/** The sizes of the network's vectors, each a multiple of 8, and its number of LSTM layers. */
export interface Shape {
  readonly embedding: number;
  readonly hidden: number;
  readonly layers: number;
  readonly span: number;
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
  return {
    layers: Array.from({ length: layers }, (_, layer) =>
      buildLayer(layer === 0 ? embedding : 2 * hidden, hidden, weights, vector),
    ),
    edges: weights(2 * span, 2 * hidden),
    edgeBias: vector(2 * span),
    bracket: vector(span),
    classes: weights(padded(classCount), span),
    classBias: vector(padded(classCount)),
  };
}

export interface BatchSpan {
  readonly sentence: number;
  readonly start: number;
  readonly end: number;
}

/** The score of each span of one sentence, laid out as a chart. */
export function scoreSpans(
  space: Workspace,
  bracket: Matrix,
  edges: Matrix,
  { size, length }: Batch,
  sentence: number,
): Matrix {
  const scores = space.zeros(length, length + 1);
  const first = rowAddress(edges, sentence);
  space.kernels.scoreSpans(first, size * edges.stride, length, bracket.columns, bracket.at, scores.at);
  return scores;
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
    // Most classes score far below the best, and get zero without a costly call to exp.
    scores[at] = scores[at] < peak - 12 ? 0 : Math.exp(scores[at] - peak);
    total += scores[at];
  }
  for (let at = first; at < end; at++) scores[at] /= total;
  return best;
}
