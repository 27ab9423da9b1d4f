// AssemblyScript. A token's row of `edges` holds two vectors of `size` floats: one for a span that it
// opens, and one for a span that it closes. A span's vector is the rectified sum of its two edges.

@inline
function spanLanes(first: usize, last: usize, size: u32, at: u32): v128 {
  return f32x4.pmax(f32x4.add(v128.load(first + at), v128.load(last + size * 4 + at)), f32x4.splat(0));
}

export function spanVector(first: usize, last: usize, size: u32, out: usize): void {
  for (let at: u32 = 0; at < size * 4; at += 16) v128.store(out + at, spanLanes(first, last, size, at));
}

/** Writes `weights` · vector for each span of two tokens or more, at `start * (length + 1) + end`. */
export function scoreSpans(edges: usize, stride: u32, length: u32, size: u32, weights: usize, out: usize): void {
  for (let start: u32 = 0; start < length; start++) {
    const first = edges + start * stride * 4;
    for (let end = start + 2; end <= length; end++) {
      const last = edges + (end - 1) * stride * 4;
      let sum = f32x4.splat(0);
      for (let at: u32 = 0; at < size * 4; at += 16) {
        sum = f32x4.add(sum, f32x4.mul(spanLanes(first, last, size, at), v128.load(weights + at)));
      }
      sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
      store<f32>(out + (start * (length + 1) + end) * 4, f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1));
    }
  }
}

/** Adds `factor` × `gradient`, the gradient of a span's vector, to those of its two edges. */
export function spanVectorBack(
  vector: usize,
  gradient: usize,
  factor: f32,
  size: u32,
  first: usize,
  last: usize,
): void {
  for (let at: u32 = 0; at < size * 4; at += 16) {
    const active = f32x4.gt(v128.load(vector + at), f32x4.splat(0));
    const passed = v128.and(f32x4.mul(v128.load(gradient + at), f32x4.splat(factor)), active);
    v128.store(first + at, f32x4.add(v128.load(first + at), passed));
    v128.store(last + size * 4 + at, f32x4.add(v128.load(last + size * 4 + at), passed));
  }
}
