import fc from "fast-check";
import { expect, test } from "vitest";
import { headToken, MasError, readTrees, subjectOf, writeTree } from "./index.js";

const TREE = "(S (NP (DT The) (NN dam)) (VP (VBD burst) (NP (-LRB- -LRB-) (CD 2) (-RRB- -RRB-))) (. .))";

test("a tree is written as it was read, whatever its layout", () => {
  const trees = readTrees(`${TREE.replaceAll(" (", "\r\n\t(")}\n\n${TREE}`);
  expect(trees.map(({ tree, words }) => writeTree(tree, words))).toEqual([TREE, TREE]);
});

test("the head and the subject are found", () => {
  const [{ tree, words }] = readTrees(TREE);
  expect([tree, subjectOf(tree)].map((phrase) => words[headToken(phrase)])).toEqual(["burst", "dam"]);
});

test("a bracket too many is reported with its line", () => {
  expect(() => readTrees(`${TREE}\n${TREE})`)).toThrow(/line 2/i);
});

test("any text gives trees or a clear error", () => {
  const text = fc.array(fc.constantFrom("(", ")", "(NP", "(NN a)", " ", "\n", "x", "()"), { maxLength: 30 });
  const property = fc.property(text, (parts) => {
    try {
      for (const { tree, words } of readTrees(parts.join(""))) expect(tree.end).toBe(words.length);
    } catch (error) {
      expect(error).toBeInstanceOf(MasError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(() => readTrees("(X ".repeat(100_000))).toThrow(MasError);
});
