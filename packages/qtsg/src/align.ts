import { isLeaf, isPunctuation, parentsOf, type Sentence, subtrees, type Tree } from "@mas/tree";

/** A source constituent that a summary reused, and which of its children each of the summary's came from. */
export interface AlignedNode {
  readonly source: Tree;
  readonly target: Tree;
  /** For each target child but the punctuation, its source child if it has one. */
  readonly origins: readonly (Tree | undefined)[];
}

/** A source constituent of which the summary kept one child alone, as in NP PP ⇒ NP. */
export interface Reduction {
  readonly source: Tree;
  readonly kept: Tree;
}

export interface TreeAlignment {
  readonly nodes: readonly AlignedNode[];
  readonly reductions: readonly Reduction[];
}

const NOUN_TAG = /^NN/;

export function wordChildren(tree: Tree): Tree[] {
  return tree.children.filter((child) => !isPunctuation(child));
}

/** §3.6: leaves align by lexical identity, and parents where more than one child does. */
export function alignTrees(source: Sentence, target: Sentence): TreeAlignment {
  const sourceNodes = subtrees(source.tree).reverse();
  const sourceParents = parentsOf(source.tree);
  const wordAt = ({ tokens }: Sentence, leaf: Tree): string => tokens[leaf.start].text.toLowerCase();
  const partners = new Map<Tree, Set<Tree>>();
  const nodes: AlignedNode[] = [];
  const reductions: Reduction[] = [];

  for (const node of subtrees(target.tree).reverse()) {
    if (isLeaf(node)) {
      const word = wordAt(target, node);
      partners.set(
        node,
        new Set(sourceNodes.filter((leaf) => isLeaf(leaf) && wordAt(source, leaf) === word)),
      );
      continue;
    }
    const children = wordChildren(node);
    const aligned = new Set<Tree>();
    for (const candidate of sourceNodes) {
      if (candidate.label !== node.label) continue;
      const origins = originsOf(children, candidate, partners);
      const found = origins.filter((origin) => origin !== undefined);
      // With one child there is no second to confirm the match, so of single words only a noun will do.
      const isOnlyChild =
        children.length === 1 && found.length === 1 && (!isLeaf(found[0]) || NOUN_TAG.test(found[0].label));
      if (found.length < 2 && !isOnlyChild) continue;
      aligned.add(candidate);
      nodes.push({ source: candidate, target: node, origins });
    }
    partners.set(node, aligned);
    // A set's iterator also visits what is added here, so reductions chain upwards.
    for (const kept of aligned) {
      const parent = sourceParents.get(kept);
      if (parent?.label !== kept.label || aligned.has(parent)) continue;
      aligned.add(parent);
      reductions.push({ source: parent, kept });
    }
  }
  const alignedWhole = new Set(nodes.map((node) => node.source));
  return { nodes, reductions: reductions.filter((reduction) => !alignedWhole.has(reduction.source)) };
}

function originsOf(
  children: readonly Tree[],
  source: Tree,
  partners: ReadonlyMap<Tree, ReadonlySet<Tree>>,
): (Tree | undefined)[] {
  const unused = wordChildren(source);
  return children.map((child) => {
    const at = unused.findIndex((candidate) => partners.get(child)?.has(candidate));
    return at < 0 ? undefined : unused.splice(at, 1)[0];
  });
}
