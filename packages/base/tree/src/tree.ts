/** A constituent over the tokens from `start` up to `end`. A leaf is one token, labelled with its tag. */
export interface Tree {
  readonly label: string;
  readonly start: number;
  readonly end: number;
  readonly children: readonly Tree[];
}

export function isLeaf(tree: Tree): boolean {
  return tree.children.length === 0;
}

const PUNCTUATION_TAGS: ReadonlySet<string> = new Set([",", ".", ":", "``", "''", "-LRB-", "-RRB-"]);

export function isPunctuation(tree: Tree): boolean {
  return PUNCTUATION_TAGS.has(tree.label);
}

/** Every node, parents before their children. */
export function subtrees(tree: Tree): Tree[] {
  const found: Tree[] = [];
  const visit = (node: Tree): void => {
    found.push(node);
    for (const child of node.children) visit(child);
  };
  visit(tree);
  return found;
}

/** A side table from each node but the root to its parent. */
export function parentsOf(tree: Tree): Map<Tree, Tree> {
  const parents = new Map<Tree, Tree>();
  for (const node of subtrees(tree)) for (const child of node.children) parents.set(child, node);
  return parents;
}
