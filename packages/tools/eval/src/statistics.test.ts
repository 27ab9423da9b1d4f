import { expect, test } from "vitest";
import { bootstrapInterval, pairedPermutationTest, pairedTTest } from "./statistics.js";

test.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [10, 2.228],
  [45, 2.014],
])("with %i degrees of freedom, t = %f is the 5%% point", (freedom, t) => {
  const count = freedom + 1;
  const spread = Array.from({ length: count }, (_, at) => [1, -1][at] ?? 0);
  const shift = t * Math.sqrt(2 / freedom / count);
  expect(pairedTTest(spread, Array(count).fill(shift))).toBeCloseTo(0.05, 4);
});

test("equal runs, or one pair, are no evidence", () => {
  expect(pairedTTest([1, 2], [1, 2])).toBe(1);
  expect(pairedTTest([1], [2])).toBe(1);
  expect(pairedPermutationTest([1, 2], [1, 2])).toBe(1);
  expect(pairedTTest([2, 3, 4], [1, 2, 3])).toBeCloseTo(0, 10);
});

test("five gains out of five arise by chance twice in 32", () => {
  expect(pairedPermutationTest([0.1, 0.2, 0.3, 0.4, 0.5], [0, 0, 0, 0, 0])).toBeCloseTo(2 / 32, 2);
});

test("the interval is near the normal one, and depends on the seed alone", () => {
  const values = Array.from({ length: 100 }, (_, at) => at / 99);
  const margin = (1.96 * 0.2916) / 10;
  const [low, high] = bootstrapInterval(values, { resamples: 5000 });
  expect(low).toBeCloseTo(0.5 - margin, 2);
  expect(high).toBeCloseTo(0.5 + margin, 2);
  expect(bootstrapInterval(values)).toEqual(bootstrapInterval(values));
  expect(bootstrapInterval(values, { seed: 2 })).not.toEqual(bootstrapInterval(values));
});

test("refuses scores that do not pair up", () => {
  expect(() => pairedTTest([1, 2], [1])).toThrow(/one length/);
  expect(() => bootstrapInterval([])).toThrow(/at least one/);
});
