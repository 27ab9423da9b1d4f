import { type Matrix, rowAddress, type Workspace } from "./workspace.js";

/** A matrix as it is stored: signed bytes, with a scale for each row. */
export interface Tensor {
  readonly rows: number;
  readonly columns: number;
  readonly scales: Float32Array;
  readonly values: Int8Array;
}

export function quantize(floats: Float32Array, rows: number, columns: number): Tensor {
  const scales = new Float32Array(rows);
  const values = new Int8Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const source = floats.subarray(row * columns, (row + 1) * columns);
    scales[row] = source.reduce((peak, value) => Math.max(peak, Math.abs(value)), 1e-9) / 127;
    values.set(
      source.map((value) => Math.round(value / scales[row])),
      row * columns,
    );
  }
  return { rows, columns, scales, values };
}

/** Adds one row of a tensor to `out`, from `offset` on. */
export function addRow(
  { columns, scales, values }: Tensor,
  row: number,
  out: Float32Array,
  offset: number,
): void {
  const scale = scales[row];
  for (let column = 0; column < columns; column++)
    out[offset + column] += scale * values[row * columns + column];
}

/** The tensor as floats, in a workspace. */
export function expand(space: Workspace, { rows, columns, scales, values }: Tensor): Matrix {
  const matrix = space.zeros(rows, columns);
  space.scoped(() => {
    const unscaled = space.zeros(rows, columns);
    space.floats(unscaled).set(values);
    for (let row = 0; row < rows; row++)
      space.kernels.addMultiple(rowAddress(unscaled, row), scales[row], rowAddress(matrix, row), columns);
  });
  return matrix;
}
