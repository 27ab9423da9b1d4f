import { readTrees, writeTree } from "@mas/tree";
import { expect, it } from "vitest";
import { compareTrees, scoresOf } from "./training/evalb.js";
import { normalizeTree, stripTree } from "./treebank.js";

const read = (text) => readTrees(text)[0];
const write = ({ tree, words }) => writeTree(tree, words);
const REVISED = read(`(ROOT (S (NP-SBJ-1 (DT A) (NML (NN fuel) (HYPH -) (NN tax)) (NN plan))
  (VP (VBD went) (NP (-NONE- *-1)) (PP-DIR (IN to) (NP (NNP Oslo))))))`);

it("strips traces, function tags, the root and NML, and nothing else", () => {
  expect(write(stripTree(REVISED))).toBe(
    "(S (NP (DT A) (NN fuel) (HYPH -) (NN tax) (NN plan)) (VP (VBD went) (PP (IN to) (NP (NNP Oslo)))))",
  );
  expect(stripTree(read("(S (NP (-NONE- *)))"))).toBeUndefined();
});

it("brings a tree to the original treebank's conventions", () => {
  expect(write(normalizeTree(REVISED, true))).toBe(
    "(S (NP (DT A) (JJ fuel-tax) (NN plan)) (VP (VBD went) (PP (TO to) (NP (NNP Oslo)))))",
  );
});

it("scores brackets by label, without punctuation, and with PRT as ADVP", () => {
  const gold = read("(S (NP (PRP We)) (VP (VBD gave) (PRT (RP up))) (. .))");
  const guess = read("(S (ADJP (PRP We)) (VP (VP (VBD gave)) (ADVP (RB up)) (. .)))");
  const tally = compareTrees(gold.tree, guess.tree);
  expect(tally).toEqual({ matched: 3, gold: 4, guessed: 5, rightTags: 3, tokens: 4 });
  expect(scoresOf([tally])).toEqual({ f1: 6 / 9, tags: 0.75 });
});
