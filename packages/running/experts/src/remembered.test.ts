import { expect, test, vi } from "vitest";
import { perObject, remembered } from "./remembered.js";

test("an answer is worked out once for each key, even if it is nothing", () => {
  const answer = vi.fn((word) => (word === "none" ? undefined : word.length));
  const lengthOf = remembered(answer, (word) => word.toLowerCase());
  expect(["none", "pier", "PIER", "none"].map(lengthOf)).toEqual([undefined, 4, 4, undefined]);
  expect(answer).toHaveBeenCalledTimes(2);
});

test("equal objects have an answer each", () => {
  const copyOf = perObject((list) => [...list]);
  const list = [1];
  expect(copyOf(list)).toBe(copyOf(list));
  expect(copyOf([1])).not.toBe(copyOf(list));
});
