import { isLeaf, isPunctuation, type Tree } from "@mas/tree";

/** The sentence, its subject and predicate, and their parts. */
const LEVELS = 3;

/**
 * The phrases at the top of a tree, parents first: the nodes that Eq. 3 scores. An auxiliary, or a phrase
 * that only wraps another, adds no level.
 */
export function topPhrases(tree: Tree): Tree[] {
  return phrasesWithin(tree, LEVELS);
}

function phrasesWithin(tree: Tree, levels: number): Tree[] {
  if (isLeaf(tree) || levels === 0) return [];
  const children = tree.children.filter((child) => !isPunctuation(child));
  const isSameLevel = (child: Tree): boolean =>
    children.length === 1 || (tree.label === "VP" && child.label === "VP");
  return [
    tree,
    ...children.flatMap((child) => phrasesWithin(child, isSameLevel(child) ? levels : levels - 1)),
  ];
}
