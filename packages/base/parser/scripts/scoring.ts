import { readFileSync } from "node:fs";
import type { BracketedTree, Sentence } from "@mas/tree";
import { compareTrees, scoresOf } from "../src/training/evalb.js";
import { readTreebank, stripTree } from "../src/treebank.js";

/** Confidence from each of these up to the next makes a band. */
const BAND_FLOORS = [0, 0.7, 0.8, 0.9, 0.95];

export interface Band {
  readonly floor: number;
  readonly sentences: number;
  readonly confidence: number;
  /** The mean of the sentences' own F1. */
  readonly f1: number;
  /** The share of the sentences with every bracket right. */
  readonly exact: number;
}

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

export function confidenceBands(gold: readonly BracketedTree[], parsed: readonly Sentence[]): Band[] {
  const results = parsed.map((sentence, at) => ({
    confidence: sentence.confidence,
    f1: score([gold[at]], [sentence]).f1,
  }));
  return BAND_FLOORS.map((floor, at) => {
    const band = results.filter(
      ({ confidence }) => confidence >= floor && confidence < (BAND_FLOORS[at + 1] ?? Infinity),
    );
    const mean = (measure: (result: (typeof results)[number]) => number): number =>
      band.reduce((sum, result) => sum + measure(result), 0) / band.length;
    return {
      floor,
      sentences: band.length,
      confidence: mean(({ confidence }) => confidence),
      f1: mean(({ f1 }) => f1),
      exact: mean(({ f1 }) => Number(f1 === 1)),
    };
  }).filter(({ sentences }) => sentences > 0);
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}
