import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteStatistics } from "./rewrites.js";
import { corpusTer, ter } from "./ter.js";

test.each([
  ["The Dam burst", "the dam burst", {}],
  ["the old dam burst", "the dam burst", { insertions: 1 }],
  ["the dam burst", "the old stone dam burst", { deletions: 2 }],
  ["the dam broke", "the dam burst", { substitutions: 1 }],
  ["at dawn the old dam burst", "the old dam burst at dawn", { shifts: 1 }],
  ["", "the dam", { deletions: 2 }],
  ["the dam", "", { insertions: 2, ter: 1 }],
])("%j against %j", (hypothesis, reference, parts) => {
  const none = { insertions: 0, deletions: 0, substitutions: 0, shifts: 0 };
  expect(ter(hypothesis, reference)).toMatchObject({ ...none, ...parts });
});

test("the parts account for the difference in length, however unequal the texts", () => {
  const words = fc.array(fc.constantFrom("a", "b", "c", "d", "e", "f"), { maxLength: 70, size: "max" });
  const property = fc.property(words, words, (one, other) => {
    const { insertions, deletions, edits } = ter(one.join(" "), other.join(" "));
    expect(insertions - deletions).toBe(one.length - other.length);
    expect(edits).toBeLessThanOrEqual(one.length + other.length);
  });
  fc.assert(property, { seed: 1, numRuns: 20, examples: [[["a"], Array(200).fill("b")]] });
});

test("a corpus's rate pools the edits", () => {
  expect(corpusTer(["a b", "", "c"], ["a b", "", "c d e"])).toMatchObject({ edits: 2, ter: 2 / 5 });
  expect(() => corpusTer(["a", "b"], ["a"])).toThrow(/do not pair up/);
  expect(() => corpusTer(["a", "b"], ["a", " "])).toThrow(/line 2 is empty/);
  expect(() => corpusTer([], [])).toThrow(/empty/);
});

test("rewrites are measured against the sentence that they were cut from", () => {
  const sources = ["The dam held.", "The dam, built in 1931 by convicts, burst.", "Six villages flooded."];
  expect(rewriteStatistics([{ summary: "The dam burst.\nSix villages flooded!\n", sources }])).toMatchObject({
    ter: { deletions: 5, edits: 5, referenceWords: 11 },
    sentences: 2,
    compression: (3 / 8 + 1) / 2,
    modified: 0.5,
  });
});
