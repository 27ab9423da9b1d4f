import { expect, test } from "vitest";
import { Holders } from "./holders.js";

const runs = (...values: number[]) => new Int32Array(values);

test("finds the first source to reach the share, and only the one asked for", () => {
  const holders = new Holders(9, 3);
  holders.add(runs(1, 2), 0);
  holders.add(runs(0, 1, 2, -3), 1);
  holders.add(runs(1, 2, -3), 2);
  expect(holders.holderOf(runs(1, 2, -3), 0.6)).toBe(0);
  expect(holders.holderOf(runs(1, 2, -3), 1)).toBe(1);
  expect(holders.holderOf(runs(1, 2, -3), 1, 2)).toBe(2);
  expect(holders.holderOf(runs(0, 7, 8), 0.5)).toBeUndefined();
});

test("counts a source once for a run, and keeps 16 holders of a stock phrase", () => {
  const holders = new Holders(40, 20);
  for (let source = 0; source < 20; source++) holders.add(runs(5, 5), source);
  expect(holders.holderOf(runs(5, 6), 1)).toBeUndefined();
  expect([15, 16].map((only) => holders.holderOf(runs(5), 1, only))).toEqual([15, undefined]);
});
