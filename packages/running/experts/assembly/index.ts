// AssemblyScript. A tree is its depth (u32), its questions, and then its leaves (f64). A question is the position of
// a feature (u32) and a threshold (f32). `values` holds a column of `rows` floats for each feature.

/** Adds to each row's score (f64) the leaf that it reaches in each tree. */
export function addTrees(trees: usize, end: usize, values: usize, rows: u32, scores: usize): void {
  for (let row: u32 = 0; row < rows; row += 4) {
    const first = values + row * 4;
    const out = scores + row * 8;
    let low = v128.load(out);
    let high = v128.load(out, 16);
    for (let at = trees; at < end; ) {
      const depth = load<u32>(at);
      // Four rows at a time. A comparison gives -1 for yes.
      let leaf = i32x4.splat(0);
      for (const last = (at += 8) + depth * 8; at < last; at += 8) {
        const answers = f32x4.gt(v128.load(first + load<u32>(at) * rows * 4), v128.load32_splat(at, 4));
        leaf = i32x4.sub(i32x4.add(leaf, leaf), answers);
      }
      leaf = i32x4.add(i32x4.shl(leaf, 3), i32x4.splat(<i32>at));
      low = f64x2.add(low, pair(i32x4.extract_lane(leaf, 0), i32x4.extract_lane(leaf, 1)));
      high = f64x2.add(high, pair(i32x4.extract_lane(leaf, 2), i32x4.extract_lane(leaf, 3)));
      at += 8 << depth;
    }
    v128.store(out, low);
    v128.store(out, high, 16);
  }
}

@inline
function pair(first: usize, second: usize): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

/** The same for one row, whose values lie side by side. */
export function sumTrees(trees: usize, end: usize, values: usize, bias: f64): f64 {
  for (let at = trees; at < end; ) {
    const depth = load<u32>(at);
    let leaf: u32 = 0;
    for (const last = (at += 8) + depth * 8; at < last; at += 8) {
      leaf = 2 * leaf + <u32>(load<f32>(values + load<u32>(at) * 4) > load<f32>(at, 4));
    }
    bias += load<f64>(at + leaf * 8);
    at += 8 << depth;
  }
  return bias;
}
