import {
  headChild,
  isLeaf,
  isPunctuation,
  parentsOf,
  type Sentence,
  subtrees,
  type Token,
  type Tree,
} from "@mas/tree";

/** A source sentence and a summary's sentence that draws on it. */
export interface TreePair {
  readonly source: Sentence;
  readonly reference: Sentence;
  /** The pairs of one group count as one, so that the copies of one report cannot make a rule. */
  readonly group?: string;
}

/** A source constituent that a summary reused, and which of its children each of the summary's came from. */
export interface AlignedNode {
  readonly source: Tree;
  readonly target: Tree;
  /** For each target child but the punctuation, its source child if it has one. */
  readonly origins: readonly (Tree | undefined)[];
}

/** A source constituent in whose place the summary has one child alone, as in NP PP ⇒ NP. */
export interface Reduction {
  readonly source: Tree;
  readonly kept: Tree;
}

export interface TreeAlignment {
  /** Only nodes that stand in the same place in both trees: under aligned parents, or as the target's root. */
  readonly nodes: readonly AlignedNode[];
  readonly reductions: readonly Reduction[];
}

/** For each target node, the source nodes that it aligns with, and how. Two leaves need no more than that. */
type Partners = Map<Tree, Map<Tree, AlignedNode | Reduction | undefined>>;

/** Two phrases are not aligned merely because both are headed by one of these auxiliaries. */
const AUXILIARY = /^(?:be|have|do|to|will)$/;

export function isContent({ tag, lemma }: Token): boolean {
  return /^(?:NN|VB|JJ|RB|CD)/.test(tag) && !AUXILIARY.test(lemma);
}

export function wordChildren(tree: Tree): Tree[] {
  return tree.children.filter((child) => !isPunctuation(child));
}

/** §3.6: aligns the trees bottom-up, and then reads the alignment top-down, each source node once. */
export function alignTrees(source: Sentence, target: Sentence): TreeAlignment {
  const partners = partnersOf(source, target);
  const nodes: AlignedNode[] = [];
  const reductions: Reduction[] = [];
  const visited = new Set<Tree>();
  const visit = (node: Tree, partner: Tree, isInPlace: boolean): void => {
    const link = partners.get(node)?.get(partner);
    if (!link || visited.has(partner)) return;
    visited.add(partner);
    if ("kept" in link) {
      if (isInPlace) reductions.push(link);
      visit(node, link.kept, isInPlace);
      return;
    }
    if (isInPlace) nodes.push(link);
    for (const [at, child] of wordChildren(node).entries()) {
      const origin = link.origins[at];
      if (origin) visit(child, origin, true);
    }
  };
  for (const node of subtrees(target.tree)) {
    const widestFirst = [...(partners.get(node)?.keys() ?? [])].sort(
      (a, b) => b.end - b.start - (a.end - a.start),
    );
    for (const partner of widestFirst) visit(node, partner, node === target.tree);
  }
  return { nodes, reductions };
}

/** Leaves align by their lemmas, and phrases where their heads or more than one of their children do. */
function partnersOf(source: Sentence, target: Sentence): Partners {
  const sourceNodes = subtrees(source.tree).reverse();
  const sourceParents = parentsOf(source.tree);
  const partners: Partners = new Map();
  for (const node of subtrees(target.tree).reverse()) {
    const links = new Map<Tree, AlignedNode | Reduction | undefined>();
    partners.set(node, links);
    const { lemma } = target.tokens[node.start];
    for (const candidate of sourceNodes) {
      if (isLeaf(node)) {
        if (isLeaf(candidate) && source.tokens[candidate.start].lemma === lemma)
          links.set(candidate, undefined);
      } else if (candidate.label === node.label) {
        const link = { source: candidate, target: node, origins: originsOf(node, candidate, partners) };
        if (isConfirmed(link, source)) links.set(candidate, link);
      }
    }
    if (isLeaf(node)) continue;
    // A map's iterator also visits what is added here, so reductions chain upwards.
    for (const kept of links.keys()) {
      const parent = sourceParents.get(kept);
      if (parent?.label === kept.label && !links.has(parent)) links.set(parent, { source: parent, kept });
    }
  }
  return partners;
}

function originsOf(target: Tree, source: Tree, partners: Partners): (Tree | undefined)[] {
  const unused = wordChildren(source);
  return wordChildren(target).map((child) => {
    const at = unused.findIndex((candidate) => partners.get(child)?.has(candidate));
    return at < 0 ? undefined : unused.splice(at, 1)[0];
  });
}

function isConfirmed({ source, target, origins }: AlignedNode, { tokens }: Sentence): boolean {
  const found = origins.filter((origin) => origin !== undefined).length;
  if (found === 0) return false;
  if (found > 1 || origins.length === 1) return true;
  const head = headChild(source);
  return (
    /^(?:NP|VP|S)$/.test(source.label) &&
    origins[wordChildren(target).indexOf(headChild(target))] === head &&
    !AUXILIARY.test(tokens[head.start].lemma)
  );
}
