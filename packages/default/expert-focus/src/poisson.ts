import { sumOf } from "@mas/experts";

const SWEEPS = 30;
/** Draws each coefficient towards zero, where one with no evidence stays. */
const RIDGE = 5;
/** A full Newton step can overshoot far from the optimum. */
const MAX_STEP = 1;

/**
 * Poisson regression, one coefficient at a time: the log of a row's expected target is its offset, a bias,
 * and the sum of its values times the coefficients.
 */
export function fitPoisson(
  columns: readonly (readonly number[])[],
  targets: readonly number[],
  offsets: readonly number[],
): number[] {
  const total = sumOf(targets, Number);
  // Centred columns hardly move the bias, so few sweeps are needed.
  const centred = columns.map((values) => {
    const mean = sumOf(values, (value, row) => value * targets[row]) / total;
    return values.map((value) => value - mean);
  });
  const all = [targets.map(() => 1), ...centred];
  const coefficients = all.map(() => 0);
  const expected = offsets.map(Math.exp);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [at, values] of all.entries()) {
      let slope = -RIDGE * coefficients[at];
      let curvature = RIDGE;
      for (let row = 0; row < values.length; row++) {
        slope += values[row] * (targets[row] - expected[row]);
        curvature += values[row] * values[row] * expected[row];
      }
      const step = Math.max(-MAX_STEP, Math.min(MAX_STEP, slope / curvature));
      coefficients[at] += step;
      for (let row = 0; row < values.length; row++) expected[row] *= Math.exp(step * values[row]);
    }
  }
  return coefficients.slice(1);
}
