import { readFileSync } from "node:fs";
import type { BracketedTree, Sentence } from "@mas/tree";
import { compareTrees, scoresOf } from "../src/training/evalb.js";
import { readTreebank, stripTree } from "../src/treebank.js";

/** The trees keep the tokens, tags and brackets that their makers gave them. */
export function readGold(path: string): BracketedTree[] {
  return readTreebank(path, readFileSync(path, "utf8")).flatMap((tree) => stripTree(tree) ?? []);
}

export function score(
  gold: readonly BracketedTree[],
  guesses: readonly Pick<Sentence, "tree">[],
): { f1: number; tags: number } {
  return scoresOf(gold.map(({ tree }, at) => compareTrees(tree, guesses[at].tree)));
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}
