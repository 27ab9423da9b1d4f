import { type BracketedTree, isLeaf, type Tree, tally } from "@mas/tree";
import { featuresOf, findFeature, wordFeature } from "../network/features.js";

/** The features, labels and tags that a model knows. */
export interface Inventory {
  readonly keys: Uint32Array;
  readonly labels: readonly string[];
  readonly tags: readonly string[];
}

export interface GoldSpan {
  readonly start: number;
  readonly end: number;
  /** Positions in the inventory. The label is -1 if it is too rare to learn; a phrase has no tag. */
  readonly label: number;
  readonly tag?: number;
}

export interface Example {
  /** For each token, its features' positions among the keys, or -1. */
  readonly features: readonly (readonly number[])[];
  /** Every phrase and every token. */
  readonly spans: readonly GoldSpan[];
}

const MIN_FEATURE_COUNT = 4;
/** A chain of labels is learned only if at least one span in this many has it. */
const RAREST_LABEL = 50_000;

/** Each span of a tree once, with its phrase labels from the top down. */
function chainsOf(tree: Tree, above: readonly string[] = []): { node: Tree; chain: string }[] {
  if (isLeaf(tree)) return [{ node: tree, chain: above.join(" ") }];
  const labels = [...above, tree.label];
  if (tree.children.length === 1) return chainsOf(tree.children[0], labels);
  return [{ node: tree, chain: labels.join(" ") }, ...tree.children.flatMap((child) => chainsOf(child))];
}

function frequent<Key>(counts: ReadonlyMap<Key, number>, least: number): Key[] {
  return [...counts].filter(([, times]) => times >= least).map(([key]) => key);
}

export function takeInventory(trees: readonly BracketedTree[], pretrainedWords: Iterable<string>): Inventory {
  const spans = trees.flatMap(({ tree }) => chainsOf(tree));
  const chains = tally(spans.map(({ chain }) => chain).filter(Boolean));
  const tags = new Set(spans.filter(({ node }) => isLeaf(node)).map(({ node }) => node.label));
  const features = new Map<number, number>();
  for (const [word, times] of tally(trees.flatMap(({ words }) => words)))
    for (const feature of featuresOf(word)) features.set(feature, (features.get(feature) ?? 0) + times);
  for (const word of pretrainedWords) features.set(wordFeature(word), Infinity);
  return {
    keys: Uint32Array.from(frequent(features, MIN_FEATURE_COUNT)).sort(),
    labels: ["", ...frequent(chains, spans.length / RAREST_LABEL).sort()],
    tags: [...tags].sort(),
  };
}

export function toExamples(trees: readonly BracketedTree[], { keys, labels, tags }: Inventory): Example[] {
  const known = new Map<string, number[]>();
  const rowsOf = (word: string): number[] => {
    const rows = known.get(word) ?? featuresOf(word).map((feature) => findFeature(keys, feature));
    known.set(word, rows);
    return rows;
  };
  return trees.map(({ tree, words }) => ({
    features: words.map(rowsOf),
    spans: chainsOf(tree).map(({ node, chain }) => ({
      start: node.start,
      end: node.end,
      label: labels.indexOf(chain),
      tag: isLeaf(node) ? tags.indexOf(node.label) : undefined,
    })),
  }));
}
