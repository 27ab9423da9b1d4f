import { expect, test } from "vitest";
import { frequentTerms } from "./frequency.js";

/** Documents in which the term `t${at}` has the document frequency `frequencies[at]`. */
const cluster = (size, frequencies) =>
  Array.from({ length: size }, (_, document) => ({
    document: String(document),
    terms: frequencies.flatMap((frequency, at) => (document < frequency ? [`t${at}`, `t${at}`] : [])),
  }));

test.each([
  [10, 6],
  [3, 2],
  [200, 120],
])("among %i documents, %i are needed", (size, floor) => {
  const found = frequentTerms(cluster(size, [floor - 1, floor, ...Array(10).fill(size)]));
  expect([found.has("t0"), found.has("t1")]).toEqual([false, true]);
});

test("in a mixed pile the floor sinks until ten terms pass, but not to one document", () => {
  expect(frequentTerms(cluster(200, [40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29])).size).toBe(10);
  expect([...frequentTerms(cluster(200, [2, 1, 1]))]).toEqual(["t0"]);
});

test("a lone document's terms are counted by sentence", () => {
  const sentences = [["dam", "rain"], ["dam"], ["town"]].map((terms) => ({ document: "a", terms }));
  expect([...frequentTerms(sentences)]).toEqual(["dam"]);
});
