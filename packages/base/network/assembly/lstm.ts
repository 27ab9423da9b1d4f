// AssemblyScript. A row of gates holds four blocks of `size` floats: input, forget, output, candidate.
import { multiply, pack } from "./matrices";

/** A Padé approximant, within 0.0001. Unlike a library's tanh, it is the same on every machine. */
@inline
function tanh(values: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(values, f32x4.splat(-4.97)), f32x4.splat(4.97));
  const square = f32x4.mul(x, x);
  const above = horner(horner(f32x4.add(square, f32x4.splat(378)), square, 17325), square, 135135);
  const below = horner(horner(horner(f32x4.splat(28), square, 3150), square, 62370), square, 135135);
  return f32x4.div(f32x4.mul(x, above), below);
}

@inline
function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

@inline
function sigmoid(values: v128): v128 {
  const half = f32x4.splat(0.5);
  return horner(tanh(f32x4.mul(values, half)), half, 0.5);
}

/** One time step for each row. The gates are replaced by their activations. */
function lstmStep(
  gates: usize,
  cellsBefore: usize,
  cells: usize,
  out: usize,
  outStride: u32,
  rows: u32,
  size: u32,
): void {
  const block = size * 4;
  for (let row: u32 = 0; row < rows; row++) {
    for (let unit: u32 = 0; unit < block; unit += 16) {
      const gate = gates + row * block * 4 + unit;
      const input = sigmoid(v128.load(gate));
      const forget = sigmoid(v128.load(gate + block));
      const output = sigmoid(v128.load(gate + block * 2));
      const candidate = tanh(v128.load(gate + block * 3));
      const before = v128.load(cellsBefore + row * block + unit);
      const cell = f32x4.add(f32x4.mul(forget, before), f32x4.mul(input, candidate));
      v128.store(gate, input);
      v128.store(gate + block, forget);
      v128.store(gate + block * 2, output);
      v128.store(gate + block * 3, candidate);
      v128.store(cells + row * block + unit, cell);
      v128.store(out + row * outStride * 4 + unit, f32x4.mul(output, tanh(cell)));
    }
  }
}

/**
 * Runs an LSTM over `length` steps of `rows` rows each, from the last step if `isReversed`. The gates come with what the
 * input adds to them. `emptyCells` holds zeros, and `packed` and `scales` are room for one step's states.
 */
export function lstm(
  gates: usize,
  cells: usize,
  emptyCells: usize,
  out: usize,
  outStride: u32,
  recurrent: usize,
  recurrentScales: usize,
  packed: usize,
  scales: usize,
  rows: u32,
  length: u32,
  size: u32,
  isReversed: bool,
): void {
  let cellsBefore = emptyCells;
  for (let step: u32 = 0; step < length; step++) {
    const row = (isReversed ? length - 1 - step : step) * rows;
    const now = gates + row * size * 16;
    const states = out + row * outStride * 4;
    if (step > 0) multiply(packed, scales, rows, recurrent, recurrentScales, 4 * size, size, now, 4 * size);
    lstmStep(now, cellsBefore, cells + row * size * 4, states, outStride, rows, size);
    pack(states, rows, size, outStride, packed, scales);
    cellsBefore = cells + row * size * 4;
  }
}

/** Writes the peak of each column of some rows, then the mean of each. */
export function pool(source: usize, rows: u32, columns: u32, stride: u32, out: usize): void {
  for (let at: u32 = 0; at < columns * 4; at += 16) {
    let peaks = v128.load(source + at);
    let sums = peaks;
    for (let row: u32 = 1; row < rows; row++) {
      const values = v128.load(source + row * stride * 4 + at);
      peaks = f32x4.pmax(peaks, values);
      sums = f32x4.add(sums, values);
    }
    v128.store(out + at, peaks);
    v128.store(out + columns * 4 + at, f32x4.div(sums, f32x4.splat(<f32>rows)));
  }
}

@inline
function throughSigmoid(gradient: v128, value: v128): v128 {
  return f32x4.mul(gradient, f32x4.sub(value, f32x4.mul(value, value)));
}

@inline
function throughTanh(gradient: v128, value: v128): v128 {
  return f32x4.mul(gradient, f32x4.sub(f32x4.splat(1), f32x4.mul(value, value)));
}

/** Replaces the activations of `lstmStep` by the gates' gradients, and carries the cells' one step back. */
export function lstmStepBack(
  gates: usize,
  cellsBefore: usize,
  cells: usize,
  outGradient: usize,
  outStride: u32,
  cellGradient: usize,
  rows: u32,
  size: u32,
): void {
  const block = size * 4;
  for (let row: u32 = 0; row < rows; row++) {
    for (let unit: u32 = 0; unit < block; unit += 16) {
      const gate = gates + row * block * 4 + unit;
      const at = row * block + unit;
      const input = v128.load(gate);
      const forget = v128.load(gate + block);
      const output = v128.load(gate + block * 2);
      const candidate = v128.load(gate + block * 3);
      const squashed = tanh(v128.load(cells + at));
      const fromOut = v128.load(outGradient + row * outStride * 4 + unit);
      const fromCell = f32x4.add(v128.load(cellGradient + at), throughTanh(f32x4.mul(fromOut, output), squashed));
      v128.store(gate, throughSigmoid(f32x4.mul(fromCell, candidate), input));
      v128.store(gate + block, throughSigmoid(f32x4.mul(fromCell, v128.load(cellsBefore + at)), forget));
      v128.store(gate + block * 2, throughSigmoid(f32x4.mul(fromOut, squashed), output));
      v128.store(gate + block * 3, throughTanh(f32x4.mul(fromCell, input), candidate));
      v128.store(cellGradient + at, f32x4.mul(fromCell, forget));
    }
  }
}
