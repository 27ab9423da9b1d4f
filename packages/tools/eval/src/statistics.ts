import { ScoringError } from "./error.js";

export interface ResamplingOptions {
  /** The default is 1. */
  readonly seed?: number;
  readonly resamples?: number;
}

export const DEFAULT_SEED = 1;
/** As NIST's `-r 1000`. */
export const BOOTSTRAP_RESAMPLES = 1_000;
export const PERMUTATIONS = 10_000;

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The 95% percentile bootstrap interval of the mean: its low end, then its high end. */
export function bootstrapInterval(
  values: readonly number[],
  { seed = DEFAULT_SEED, resamples = BOOTSTRAP_RESAMPLES }: ResamplingOptions = {},
): [number, number] {
  checkScores(values);
  const random = randomSource(seed, resamples);
  const means = Float64Array.from({ length: resamples }, () =>
    mean(values.map(() => values[Math.floor(random() * values.length)])),
  ).sort();
  const tail = Math.floor(resamples * 0.025);
  return [means[tail], means[resamples - 1 - tail]];
}

/** The two-sided p-value of Student's paired t-test. One pair is no evidence, and gives 1. */
export function pairedTTest(first: readonly number[], second: readonly number[]): number {
  const gaps = differences(first, second);
  const freedom = gaps.length - 1;
  const average = mean(gaps);
  if (freedom === 0 || average === 0) return 1;
  const squaredError = mean(gaps.map((gap) => (gap - average) ** 2)) / freedom;
  return Math.max(0, 1 - studentWithin(Math.abs(average) / Math.sqrt(squaredError), freedom));
}

/** The two-sided p-value of the paired permutation test, which swaps each pair's scores at random. */
export function pairedPermutationTest(
  first: readonly number[],
  second: readonly number[],
  { seed = DEFAULT_SEED, resamples = PERMUTATIONS }: ResamplingOptions = {},
): number {
  const gaps = differences(first, second);
  const random = randomSource(seed, resamples);
  // A hair less, so that rounding cannot hide a tie.
  const observed = Math.abs(mean(gaps)) - 1e-9 * mean(gaps.map(Math.abs));
  let asExtreme = 0;
  for (let round = 0; round < resamples; round++) {
    let sum = 0;
    for (const gap of gaps) sum += random() < 0.5 ? gap : -gap;
    if (Math.abs(sum) / gaps.length >= observed) asExtreme++;
  }
  return (asExtreme + 1) / (resamples + 1);
}

/** P(|T| < t). For whole degrees of freedom it is a finite series in the cosine of one angle. */
function studentWithin(t: number, freedom: number): number {
  const angle = Math.atan(t / Math.sqrt(freedom));
  const odd = freedom % 2;
  let series = 0;
  let term = Math.cos(angle) ** odd;
  for (let power = odd; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  return odd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}

function differences(first: readonly number[], second: readonly number[]): number[] {
  if (first.length !== second.length) {
    throw new ScoringError(
      `A paired test needs lists of one length, not ${first.length} and ${second.length}.`,
    );
  }
  const gaps = first.map((value, at) => value - second[at]);
  checkScores(gaps);
  return gaps;
}

function checkScores(values: readonly number[]): void {
  if (values.length === 0 || !values.every(Number.isFinite)) {
    throw new ScoringError("Give at least one score, and finite numbers only.");
  }
}

/** Numbers from 0 up to 1 that depend on the seed alone: a congruential generator, with its bits mixed. */
function randomSource(seed: number, resamples: number): () => number {
  if (!Number.isInteger(seed) || !Number.isInteger(resamples) || resamples < 1) {
    throw new ScoringError("The seed must be a whole number, and so must the resamples, above 0.");
  }
  let state = seed | 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 16), 0x45d9f3b) >>> 0) / 2 ** 32;
  };
}
