import { seededRandom, shuffled } from "@mas/tree";
import { affineBack, layerBack, packLayer } from "./backward.js";
import {
  buildParts,
  type ClassifierShape,
  type Parts,
  type Pass,
  runBatch,
  type Sequence,
} from "./classifier.js";
import { batchesOf } from "./lstm.js";
import { Parameter } from "./parameter.js";
import type { Tensor } from "./tensor.js";
import { type Matrix, rowAddress, Workspace } from "./workspace.js";

export interface Lesson extends Sequence {
  /** For each output, the chance that it should give, or NaN where that is not known. */
  readonly targets: readonly number[];
  readonly weight?: number;
}

export interface TrainingOptions {
  readonly epochs: number;
  /** The length of the first steps. It falls to nothing by the last. */
  readonly rate?: number;
  readonly seed?: number;
  /** Called after each pass with the mean loss of a lesson. */
  readonly onEpoch?: (loss: number) => void;
}

const BATCH_TOKENS = 1024;
const WEIGHT_DECAY = 0.03;

/** The tensors of a `Classifier`. The same lessons and seed give the same ones. */
export function trainClassifier(
  shape: ClassifierShape,
  lessons: readonly Lesson[],
  { epochs, rate = 0.006, seed = 1, onEpoch }: TrainingOptions,
): Tensor[] {
  const random = seededRandom(seed);
  const learner = new ClassifierLearner(shape, random);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const batches = shuffled(
      batchesOf(shuffled(lessons, random), ({ symbols }) => symbols.length, BATCH_TOKENS),
      random,
    );
    let loss = 0;
    for (const [at, batch] of batches.entries()) {
      loss += learner.addGradients(batch);
      const pace = rate * (1 - (epoch + at / batches.length) / epochs);
      for (const parameter of learner.parameters) parameter.update(pace, WEIGHT_DECAY);
    }
    onEpoch?.(loss / lessons.length);
  }
  return learner.parameters.map((parameter) => parameter.toTensor());
}

/** A classifier in training. */
export class ClassifierLearner {
  readonly space: Workspace = new Workspace();
  readonly parameters: Parameter[] = [];
  readonly #parts: Parts<Parameter, Parameter>;

  constructor(shape: ClassifierShape, random: () => number) {
    const make = (rows: number, columns: number, limit: number): Parameter => {
      const parameter = new Parameter(this.space, rows, columns, () => (2 * random() - 1) * limit);
      this.parameters.push(parameter);
      return parameter;
    };
    this.#parts = buildParts(
      shape,
      (rows, columns) => make(rows, columns, Math.sqrt(2 / columns)),
      (rows, columns) => make(rows, columns, 0.05),
    );
  }

  /** Adds the gradient of the cross-entropy of lessons of one length, and gives that loss. */
  addGradients(lessons: readonly Lesson[]): number {
    const { space } = this;
    const { embeddings, layer, dense, denseBias, out, outBias } = this.#parts;
    return space.scoped(() => {
      const packed = {
        embeddings: embeddings.value,
        layer: packLayer(space, layer),
        dense: space.pack(dense.value),
        denseBias: denseBias.value,
        out: space.pack(out.value),
        outBias: outBias.value,
      };
      const pass = runBatch(space, packed, lessons);
      const { errors, loss } = errorsOf(space, pass.chances, lessons);
      const ofDense = space.zeros(pass.dense.rows, pass.dense.columns);
      affineBack(space, out, outBias, pass.dense, errors, ofDense);
      const active = space.floats(pass.dense);
      space.floats(ofDense).set(space.floats(ofDense).map((value, at) => (active[at] > 0 ? value : 0)));
      const ofPooled = space.zeros(pass.pooled.rows, pass.pooled.columns);
      affineBack(space, dense, denseBias, pass.pooled, ofDense, ofPooled);
      const ofInput = layerBack(space, layer, pass, poolBack(space, pass, ofPooled), pass.batch);
      lessons.forEach(({ symbols }, lesson) => {
        symbols.forEach((rows, token) => {
          const from = rowAddress(ofInput, token * lessons.length + lesson);
          for (const row of rows)
            space.kernels.addMultiple(
              from,
              1,
              rowAddress(embeddings.gradient, row),
              embeddings.value.columns,
            );
        });
      });
      return loss;
    });
  }
}

function errorsOf(
  space: Workspace,
  chances: Matrix,
  lessons: readonly Lesson[],
): { errors: Matrix; loss: number } {
  const errors = space.zeros(chances.rows, chances.columns);
  const [given, wrong] = [space.floats(chances), space.floats(errors)];
  let loss = 0;
  lessons.forEach(({ targets, weight = 1 }, row) => {
    targets.forEach((target, output) => {
      if (Number.isNaN(target)) return;
      const at = row * chances.columns + output;
      wrong[at] = weight * (given[at] - target);
      loss -= weight * (target * Math.log(given[at] + 1e-7) + (1 - target) * Math.log(1 - given[at] + 1e-7));
    });
  });
  return { errors, loss };
}

function poolBack(space: Workspace, { states, pooled, batch }: Pass, ofPooled: Matrix): Matrix {
  const width = states.columns;
  const ofStates = space.zeros(states.rows, width);
  const [values, peaks, from, to] = [states, pooled, ofPooled, ofStates].map((matrix) =>
    space.floats(matrix),
  );
  for (let row = 0; row < states.rows; row++) {
    const first = (row % batch.size) * 2 * width;
    for (let unit = 0; unit < width; unit++) {
      const isPeak = values[row * width + unit] === peaks[first + unit];
      to[row * width + unit] = from[first + width + unit] / batch.length + (isPeak ? from[first + unit] : 0);
    }
  }
  return ofStates;
}
