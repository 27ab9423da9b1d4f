// Each function adds to the gradients of the parameters that it is given.
import {
  affineBack,
  type Batch,
  type Matrix,
  type Parameter,
  rowAddress,
  type Workspace,
} from "@mas/network";
import { bracket } from "../network/chart.js";
import { edgeAddresses, type Network, scoreSpans, softmax, spanVectors } from "../network/network.js";
import type { Example, Inventory } from "./examples.js";

/** The tokens' edge vectors, and their gradient so far. */
export interface Edges {
  readonly value: Matrix;
  readonly gradient: Matrix;
  readonly batch: Batch;
}

/** Most spans are plainly not phrases, and going back through them would teach nothing. */
const NEGLIGIBLE_ERROR = 0.001;

/** The loss is the negative log probability of the gold bracketing, among all bracketings. */
export function learnBrackets(
  space: Workspace,
  weights: Parameter,
  edges: Edges,
  examples: readonly Example[],
): void {
  const { batch } = edges;
  const size = weights.value.columns;
  const vector = space.zeros(1, size).at;
  const width = batch.length + 1;
  examples.forEach(({ spans }, sentence) => {
    const scores = scoreSpans(space, weights.value, edges.value, batch, sentence);
    const errors = bracket(space, scores).probabilities;
    for (const { start, end } of spans) errors[start * width + end] -= 1;
    for (let start = 0; start < batch.length; start++) {
      for (let end = start + 2; end <= batch.length; end++) {
        const error = errors[start * width + end];
        if (Math.abs(error) < NEGLIGIBLE_ERROR) continue;
        const span = { sentence, start, end };
        space.kernels.spanVector(...edgeAddresses(edges.value, batch, span), size, vector);
        space.kernels.addMultiple(vector, error, weights.gradient.at, size);
        const targets = edgeAddresses(edges.gradient, batch, span);
        space.kernels.spanVectorBack(vector, weights.value.at, error, size, ...targets);
      }
    }
  });
}

/** The loss is the cross-entropy of each gold span's label, and of each token's tag. */
export function learnClasses(
  space: Workspace,
  { classes, classBias }: Network<Parameter, Parameter>,
  edges: Edges,
  examples: readonly Example[],
  { labels, tags }: Inventory,
): void {
  const spans = examples.flatMap((example, sentence) =>
    example.spans.map(({ start, end, label, tag }) => ({ sentence, start, end, label, tag })),
  );
  const vectors = spanVectors(space, edges.value, edges.batch, spans);
  const scores = space.affine(space.pack(vectors), space.pack(classes.value), classBias.value);
  const errors = space.floats(scores);
  const toErrors = (first: number, count: number, right: number): void => {
    if (right < 0) errors.fill(0, first, first + count);
    else {
      softmax(errors, first, first + count);
      errors[first + right] -= 1;
    }
  };
  spans.forEach(({ label, tag = -1 }, row) => {
    const first = row * scores.columns;
    toErrors(first, labels.length, label);
    toErrors(first + labels.length, tags.length, tag);
    errors.fill(0, first + labels.length + tags.length, first + scores.columns);
  });
  const gradient = space.zeros(vectors.rows, vectors.columns);
  affineBack(space, classes, classBias, vectors, scores, gradient);
  spans.forEach((span, row) => {
    const targets = edgeAddresses(edges.gradient, edges.batch, span);
    const [vector, vectorGradient] = [rowAddress(vectors, row), rowAddress(gradient, row)];
    space.kernels.spanVectorBack(vector, vectorGradient, 1, vectors.columns, ...targets);
  });
}
