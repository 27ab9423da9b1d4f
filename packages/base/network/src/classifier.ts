import type { Sections } from "./file.js";
import { type Batch, buildLayer, type Lstm, type LstmTrace, runLayer } from "./lstm.js";
import { expand, type Tensor } from "./tensor.js";
import { type Matrix, type Packed, padded, rowAddress, Workspace } from "./workspace.js";

/** `embedding` and `hidden` are multiples of 8. */
export interface ClassifierShape {
  /** How many symbols have a learned vector, and its size. */
  readonly symbols: number;
  readonly embedding: number;
  /** How many numbers describe each token. */
  readonly features: number;
  readonly hidden: number;
  /** How many questions it answers, each with a chance of its own. */
  readonly outputs: number;
}

/** One token or more. */
export interface Sequence {
  /** For each token, the symbols whose vectors are summed. */
  readonly symbols: readonly (readonly number[])[];
  /** For each token in turn, its features. */
  readonly features: Float32Array;
}

/** A bidirectional LSTM reads the tokens. The peak and the mean of each of its states go through two dense layers. */
export interface Parts<Weights, Vector> {
  readonly embeddings: Vector;
  readonly layer: readonly Lstm<Weights, Vector>[];
  readonly dense: Weights;
  readonly denseBias: Vector;
  readonly out: Weights;
  readonly outBias: Vector;
}

/** What a batch leaves behind on its way through. */
export interface Pass {
  readonly batch: Batch;
  readonly input: Matrix;
  readonly traces: readonly LstmTrace[];
  readonly states: Matrix;
  readonly pooled: Matrix;
  readonly dense: Matrix;
  readonly chances: Matrix;
}

/** Asks for the parts in a fixed order, which is also their order in a file. */
export function buildParts<Weights, Vector>(
  { symbols, embedding, features, hidden, outputs }: ClassifierShape,
  weights: (rows: number, columns: number) => Weights,
  vectors: (rows: number, columns: number) => Vector,
): Parts<Weights, Vector> {
  return {
    embeddings: vectors(symbols, embedding),
    layer: buildLayer(embedding + padded(features), hidden, weights, (length) => vectors(1, length)),
    dense: weights(2 * hidden, 4 * hidden),
    denseBias: vectors(1, 2 * hidden),
    out: weights(padded(outputs), 2 * hidden),
    outBias: vectors(1, padded(outputs)),
  };
}

/** Takes a classifier's tensors from a file. */
export function readClassifier(shape: ClassifierShape, sections: Sections): Tensor[] {
  const tensors: Tensor[] = [];
  const read = (rows: number, columns: number): number => tensors.push(sections.tensor(rows, columns));
  buildParts(shape, read, read);
  return tensors;
}

/** The sequences must all have one length. */
export function runBatch(
  space: Workspace,
  parts: Parts<Packed, Matrix>,
  sequences: readonly Sequence[],
): Pass {
  const batch = { size: sequences.length, length: sequences[0].symbols.length };
  const input = embed(space, parts, sequences, batch);
  const { output: states, traces } = runLayer(space, parts.layer, input, batch);
  const pooled = space.zeros(batch.size, 2 * states.columns);
  for (let row = 0; row < batch.size; row++) {
    const [first, stride] = [rowAddress(states, row), batch.size * states.stride];
    space.kernels.pool(first, batch.length, states.columns, stride, rowAddress(pooled, row));
  }
  const dense = space.affine(space.pack(pooled), parts.dense, parts.denseBias);
  const units = space.floats(dense);
  for (let at = 0; at < units.length; at++) if (units[at] < 0) units[at] = 0;
  const chances = space.affine(space.pack(dense), parts.out, parts.outBias);
  const outputs = space.floats(chances);
  for (let at = 0; at < outputs.length; at++) outputs[at] = 1 / (1 + Math.exp(-outputs[at]));
  return { batch, input, traces, states, pooled, dense, chances };
}

function embed(
  space: Workspace,
  { embeddings, layer }: Parts<Packed, Matrix>,
  sequences: readonly Sequence[],
  { size, length }: Batch,
): Matrix {
  const input = space.zeros(size * length, layer[0].input.columns);
  const floats = space.floats(input);
  sequences.forEach(({ symbols, features }, sequence) => {
    const count = features.length / length;
    for (let token = 0; token < length; token++) {
      const row = token * size + sequence;
      for (const symbol of symbols[token])
        space.kernels.addMultiple(
          rowAddress(embeddings, symbol),
          1,
          rowAddress(input, row),
          embeddings.columns,
        );
      floats.set(
        features.subarray(token * count, (token + 1) * count),
        row * input.columns + embeddings.columns,
      );
    }
  });
  return input;
}

/** Answers a few questions about a sequence of tokens. A sequence's answers do not depend on the others. */
export class Classifier {
  readonly #space = new Workspace();
  readonly #parts: Parts<Packed, Matrix>;
  readonly #outputs: number;

  constructor(shape: ClassifierShape, tensors: readonly Tensor[]) {
    let taken = 0;
    const next = (): Matrix => expand(this.#space, tensors[taken++]);
    this.#parts = buildParts(shape, () => this.#space.pack(next()), next);
    this.#outputs = shape.outputs;
  }

  /** For each sequence, the chance of each output. */
  chances(sequences: readonly Sequence[]): Float32Array[] {
    const space = this.#space;
    return sequences.map((sequence) =>
      space.scoped(() =>
        space.floats(runBatch(space, this.#parts, [sequence]).chances).slice(0, this.#outputs),
      ),
    );
  }
}
