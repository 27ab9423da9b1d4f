// AssemblyScript. Sizes count floats, and every row's length is a multiple of 8.
//
// A packed matrix holds 16-bit integers, with one scale for each row. Rows are interleaved in fours,
// 8 values at a time, so that `multiply` reads both of its operands in order.

/** Rounds each row to the widest range at which a dot product cannot overflow 32 bits. */
export function pack(source: usize, rows: u32, columns: u32, stride: u32, packed: usize, scales: usize): void {
  const limit = floor<f32>(sqrt<f32>(2.1e9 / <f32>columns));
  for (let row: u32 = 0; row < rows; row++) {
    const first = source + row * stride * 4;
    const end = first + columns * 4;
    let peaks = f32x4.splat(1e-20);
    for (let at = first; at < end; at += 16) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(at)));
    peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 2, 3, 0, 1));
    peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 1, 0, 3, 2));
    store<f32>(scales + row * 4, f32x4.extract_lane(peaks, 0) / limit);
    const factor = f32x4.div(f32x4.splat(limit), peaks);
    let target = packed + (row >> 2) * columns * 8 + (row & 3) * 16;
    for (let at = first; at < end; at += 32, target += 64) {
      const low = rounded(f32x4.mul(v128.load(at), factor));
      const high = rounded(f32x4.mul(v128.load(at, 16), factor));
      v128.store(target, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

/** Adding 1.5 × 2²³ leaves the nearest integer in a float's low bits, at less cost than a conversion. */
@inline
function rounded(values: v128): v128 {
  const shift = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(values, shift), shift);
}

/** out += a × bᵀ, in tiles of two rows of `a` by four of `b`. */
export function multiply(
  a: usize,
  aScales: usize,
  aRows: u32,
  b: usize,
  bScales: usize,
  bRows: u32,
  columns: u32,
  out: usize,
  stride: u32,
): void {
  const block = columns * 8;
  for (let row: u32 = 0; row + 1 < aRows; row += 2) {
    const first = a + (row >> 2) * block + (row & 3) * 16;
    let right = b;
    for (let column: u32 = 0; column < bRows; column += 4) {
      let top0 = i32x4.splat(0);
      let top1 = top0;
      let top2 = top0;
      let top3 = top0;
      let bottom0 = top0;
      let bottom1 = top0;
      let bottom2 = top0;
      let bottom3 = top0;
      let left = first;
      const end = right + block;
      do {
        const top = v128.load(left);
        const bottom = v128.load(left, 16);
        let other = v128.load(right);
        top0 = i32x4.add(top0, i32x4.dot_i16x8_s(top, other));
        bottom0 = i32x4.add(bottom0, i32x4.dot_i16x8_s(bottom, other));
        other = v128.load(right, 16);
        top1 = i32x4.add(top1, i32x4.dot_i16x8_s(top, other));
        bottom1 = i32x4.add(bottom1, i32x4.dot_i16x8_s(bottom, other));
        other = v128.load(right, 32);
        top2 = i32x4.add(top2, i32x4.dot_i16x8_s(top, other));
        bottom2 = i32x4.add(bottom2, i32x4.dot_i16x8_s(bottom, other));
        other = v128.load(right, 48);
        top3 = i32x4.add(top3, i32x4.dot_i16x8_s(top, other));
        bottom3 = i32x4.add(bottom3, i32x4.dot_i16x8_s(bottom, other));
        left += 64;
        right += 64;
      } while (right < end);
      const scales = v128.load(bScales + column * 4);
      const target = out + (row * stride + column) * 4;
      addScaled(target, totals(top0, top1, top2, top3), scales, aScales + row * 4);
      addScaled(target + stride * 4, totals(bottom0, bottom1, bottom2, bottom3), scales, aScales + row * 4 + 4);
    }
  }
  if (aRows % 2 === 0) return;
  // An LSTM mostly has a single row at each step, so the odd row has a loop of its own.
  const row = aRows - 1;
  let right = b;
  for (let column: u32 = 0; column < bRows; column += 4) {
    let sum0 = i32x4.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let left = a + (row >> 2) * block + (row & 3) * 16;
    for (const end = right + block; right < end; left += 64, right += 64) {
      const values = v128.load(left);
      sum0 = i32x4.add(sum0, i32x4.dot_i16x8_s(values, v128.load(right)));
      sum1 = i32x4.add(sum1, i32x4.dot_i16x8_s(values, v128.load(right, 16)));
      sum2 = i32x4.add(sum2, i32x4.dot_i16x8_s(values, v128.load(right, 32)));
      sum3 = i32x4.add(sum3, i32x4.dot_i16x8_s(values, v128.load(right, 48)));
    }
    const target = out + (row * stride + column) * 4;
    addScaled(target, totals(sum0, sum1, sum2, sum3), v128.load(bScales + column * 4), aScales + row * 4);
  }
}

/** The sum of each vector's lanes. */
@inline
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return i32x4.add(v128.shuffle<i64>(ab, cd, 0, 2), v128.shuffle<i64>(ab, cd, 1, 3));
}

@inline
function addScaled(target: usize, sums: v128, scales: v128, rowScale: usize): void {
  const values = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(scales, v128.load32_splat(rowScale)));
  v128.store(target, f32x4.add(v128.load(target), values));
}

/** With a stride of 0, one row is added to every row, or every row to one. */
export function add(source: usize, sourceStride: u32, out: usize, outStride: u32, rows: u32, columns: u32): void {
  for (let row: u32 = 0; row < rows; row++, source += sourceStride * 4, out += outStride * 4) {
    for (let at: u32 = 0; at < columns * 4; at += 16) {
      v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(source + at)));
    }
  }
}

export function transpose(source: usize, rows: u32, columns: u32, stride: u32, out: usize, outStride: u32): void {
  // Sixteen rows at a time fill one cache line of each row of the result.
  for (let first: u32 = 0; first < rows; first += 16) {
    const count = min(16, rows - first);
    for (let column: u32 = 0; column < columns; column++) {
      let from = source + (first * stride + column) * 4;
      let to = out + (column * outStride + first) * 4;
      for (const end = to + count * 4; to < end; to += 4, from += stride * 4) store<f32>(to, load<f32>(from));
    }
  }
}
