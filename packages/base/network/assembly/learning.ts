// AssemblyScript.

/** out += factor × source */
export function addMultiple(source: usize, factor: f32, out: usize, count: u32): void {
  for (let at: u32 = 0; at < count * 4; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(out + at), f32x4.mul(v128.load(source + at), f32x4.splat(factor))));
  }
}

/** Zeroes a share of the values and scales up the rest. The same seed picks the same places. */
export function dropOut(values: usize, count: u32, share: f32, seed: i32): void {
  const threshold = i32x4.splat(<i32>(share * 16777216));
  const scale = f32x4.splat(1 / (1 - share));
  let state = i32x4.mul(i32x4.splat(seed | 1), i32x4(0x1b873593, 0x27d4eb2f, 0x165667b1, 0x2545f491));
  for (let at = values; at < values + count * 4; at += 16) {
    // Marsaglia's xorshift, once in each lane.
    state = v128.xor(state, i32x4.shl(state, 13));
    state = v128.xor(state, i32x4.shr_u(state, 17));
    state = v128.xor(state, i32x4.shl(state, 5));
    const kept = i32x4.ge_s(i32x4.shr_u(state, 8), threshold);
    v128.store(at, v128.and(f32x4.mul(v128.load(at), scale), kept));
  }
}

@inline
function blend(average: v128, value: v128, share: f32): v128 {
  return f32x4.add(average, f32x4.mul(f32x4.sub(value, average), f32x4.splat(share)));
}

/** One step of AdamW. It clears the gradients. */
export function adam(
  values: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  count: u32,
  rate: f32,
  decay: f32,
): void {
  for (let at: u32 = 0; at < count * 4; at += 16) {
    // The offset keeps an idle weight's averages from sinking into denormal numbers, which are slow.
    const gradient = f32x4.add(v128.load(gradients + at), f32x4.splat(1e-12));
    const mean = blend(v128.load(means + at), gradient, 0.1);
    const square = blend(v128.load(squares + at), f32x4.mul(gradient, gradient), 0.01);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-4)));
    const value = f32x4.mul(v128.load(values + at), f32x4.splat(1 - rate * decay));
    v128.store(values + at, f32x4.sub(value, f32x4.mul(step, f32x4.splat(rate))));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradients + at, f32x4.splat(0));
  }
}
