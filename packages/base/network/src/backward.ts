// Each function adds to the gradients of the parameters that it is given.
import type { Batch, Lstm, LstmTrace } from "./lstm.js";
import type { Parameter } from "./parameter.js";
import { type Matrix, type Packed, sliceColumns, sliceRows, type Workspace } from "./workspace.js";

/** A layer in training, as `runLayer` takes it. */
export function packLayer(
  space: Workspace,
  layer: readonly Lstm<Parameter, Parameter>[],
): Lstm<Packed, Matrix>[] {
  return layer.map(({ input, recurrent, bias }) => ({
    input: space.pack(input.value),
    recurrent: space.pack(recurrent.value),
    bias: bias.value,
  }));
}

/** Goes back through `Workspace.affine`, adding to `inputGradient`. */
export function affineBack(
  space: Workspace,
  weights: Parameter,
  bias: Parameter,
  input: Matrix,
  outGradient: Matrix,
  inputGradient: Matrix,
): void {
  space.scoped(() => {
    bias.learnAsBias(outGradient);
    weights.learnAsWeights(space.packTransposed(input), space.packTransposed(outGradient));
    space.multiply(space.pack(outGradient), space.packTransposed(weights.value), inputGradient);
  });
}

/** Goes back through `runLayer`, and gives the gradient of its input. */
export function layerBack(
  space: Workspace,
  layer: readonly Lstm<Parameter, Parameter>[],
  { input, traces }: { input: Matrix; traces: readonly LstmTrace[] },
  outputGradient: Matrix,
  batch: Batch,
): Matrix {
  const inputGradient = space.zeros(input.rows, input.columns);
  layer.forEach((lstm, direction) => {
    space.scoped(() => {
      const { gates, cells, out } = traces[direction];
      const hidden = cells.columns;
      const outGradient = sliceColumns(outputGradient, direction * hidden, hidden);
      const recurrent = space.packTransposed(lstm.recurrent.value);
      const emptyCells = space.zeros(batch.size, hidden);
      const cellGradient = space.zeros(batch.size, hidden);
      const at = (matrix: Matrix, step: number): Matrix =>
        sliceRows(matrix, (direction === 0 ? step : batch.length - 1 - step) * batch.size, batch.size);
      for (let step = batch.length - 1; step >= 0; step--) {
        const before = step > 0 ? at(cells, step - 1) : emptyCells;
        const addresses = [at(gates, step), before, at(cells, step), at(outGradient, step)].map(
          (rows) => rows.at,
        );
        space.kernels.lstmStepBack(...addresses, outGradient.stride, cellGradient.at, batch.size, hidden);
        if (step > 0) space.multiply(space.pack(at(gates, step)), recurrent, at(outGradient, step - 1));
      }
      affineBack(space, lstm.input, lstm.bias, input, gates, inputGradient);
      const linked = input.rows - batch.size;
      if (linked === 0) return;
      const earlier = sliceRows(out, direction * batch.size, linked);
      const later = sliceRows(gates, (1 - direction) * batch.size, linked);
      lstm.recurrent.learnAsWeights(space.packTransposed(earlier), space.packTransposed(later));
    });
  });
  return inputGradient;
}
