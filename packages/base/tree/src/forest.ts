import type { Sentence, TokenEdit } from "./sentence.js";
import type { Tree } from "./tree.js";

/** One token of the source. */
export interface WordNode {
  readonly kind: "word";
  readonly tree: Tree;
  readonly token: number;
  /** Eq. 9's length: what keeping this node adds to the word count. */
  readonly words: number;
  /** Set when a rule prints another word in place of the tokens of `tree`, which then do not survive. */
  readonly substitute?: string;
}

/** One form of a constituent. Keeping it keeps all its children (Eq. 7), printed in this order. */
export interface PhraseNode {
  readonly kind: "phrase";
  readonly tree: Tree;
  readonly children: readonly ForestNode[];
  /** Words that it adds beyond its children's: a cut at a dash can part two tokens that were one word. */
  readonly words: number;
  /** Absent from the source's own form. */
  readonly rewrite?: Rewrite;
}

export interface Rewrite {
  /** Such as `NP → NP PP ⇒ NP`. */
  readonly rule: string;
  readonly kind: "deletion" | "substitution" | "reordering" | "extraction";
  /** The largest constituents under the phrase's tree that are left out, punctuation aside. */
  readonly dropped: readonly Tree[];
  /** Each token that may survive along with the next one, but no longer stands beside it. */
  readonly separates: readonly number[];
}

/** A constituent with rewrites. Keeping it keeps exactly one option (Eq. 6). The first is the source's form. */
export interface ChoiceNode {
  readonly kind: "choice";
  readonly tree: Tree;
  readonly options: readonly PhraseNode[];
}

export type ForestNode = WordNode | PhraseNode | ChoiceNode;

/** All the rewrites of one sentence. Options share subtrees, but no one rewrite holds a node twice. */
export interface Forest {
  readonly sentence: Sentence;
  readonly root: ForestNode;
  /** Every node once, children before their parents. */
  readonly nodes: readonly ForestNode[];
  /** For each token, the one node that is kept exactly when the token survives. */
  readonly leaves: readonly WordNode[];
  /** Made wherever their tokens survive. The nodes' `words` already count them. */
  readonly edits: readonly TokenEdit[];
}

/** One sentence out of a forest: every node that is kept, parents first and in printed order. */
export interface Derivation {
  readonly forest: Forest;
  readonly nodes: readonly ForestNode[];
}

/** Walks down from the root, asking `choose` at each choice. By default it gives the source sentence. */
export function derive(
  forest: Forest,
  choose: (choice: ChoiceNode) => PhraseNode = (choice) => choice.options[0],
): Derivation {
  const nodes: ForestNode[] = [];
  const visit = (node: ForestNode): void => {
    nodes.push(node);
    if (node.kind === "choice") visit(choose(node));
    else if (node.kind === "phrase") for (const child of node.children) visit(child);
  };
  visit(forest.root);
  return { forest, nodes };
}
