import type { Forest, ForestNode, PhraseNode, Rewrite, WordNode } from "./forest.js";
import { piecesOf, wordCosts } from "./pieces.js";
import type { Sentence, TokenEdit } from "./sentence.js";
import { isLeaf, isPunctuation, type Tree } from "./tree.js";

/** A way to rewrite one constituent. */
export interface RewritePlan extends Pick<Rewrite, "rule" | "kind"> {
  /** The descendants to print, in order. They do not overlap. */
  readonly parts: readonly Tree[];
  /** One word to print in place of a leaf among the parts. Such a leaf may be made to span several tokens. */
  readonly substitutes?: ReadonlyMap<Tree, string>;
}

export interface ForestOptions {
  readonly edits?: readonly TokenEdit[];
  readonly plansFor?: (tree: Tree) => readonly RewritePlan[];
}

/** Packs a sentence and its rewrites. A plan that would cut an edit in two is left out. */
export function buildForest(sentence: Sentence, { edits = [], plansFor }: ForestOptions = {}): Forest {
  const pieces = piecesOf(sentence, edits);
  const made = pieces.flatMap(({ start, end, text, reason }) =>
    reason === undefined ? [] : [{ start, end, text, reason }],
  );
  const { words, hidden } = wordCosts(sentence, pieces);
  const nodes: ForestNode[] = [];
  const leaves: WordNode[] = [];
  const nodeOf = new Map<Tree, ForestNode>();
  const add = <Node extends ForestNode>(node: Node): Node => {
    nodes.push(node);
    return node;
  };

  const rewritten = (tree: Tree, { rule, kind, parts, substitutes }: RewritePlan): PhraseNode => {
    const children = parts.map((part): ForestNode => {
      const substitute = substitutes?.get(part);
      if (substitute === undefined) return nodeOf.get(part) as ForestNode;
      return add({ kind: "word", tree: part, token: part.start, words: words[part.start], substitute });
    });
    const starts = new Set(parts.map((part) => part.start));
    const separates = parts
      .filter((part, at) => starts.has(part.end) && parts[at + 1]?.start !== part.end)
      .map((part) => part.end - 1);
    const rewrite = { rule, kind, dropped: leftOut(tree, parts), separates };
    const uncovered = seamsOf(tree, parts).opens.filter((token) => hidden.has(token)).length;
    return add({ kind: "phrase", tree, children, words: uncovered, rewrite });
  };

  const visit = (tree: Tree): ForestNode => {
    let node: ForestNode;
    if (isLeaf(tree)) {
      node = leaves[tree.start] = add({ kind: "word", tree, token: tree.start, words: words[tree.start] });
    } else {
      const whole: PhraseNode = add({ kind: "phrase", tree, children: tree.children.map(visit), words: 0 });
      const plans = (plansFor?.(tree) ?? []).filter((plan) => !breaksEdit(tree, plan, made));
      const options = [whole, ...plans.map((plan) => rewritten(tree, plan))];
      node = plans.length === 0 ? whole : add({ kind: "choice", tree, options });
    }
    nodeOf.set(tree, node);
    return node;
  };

  return { sentence, root: visit(sentence.tree), nodes, leaves, edits: made };
}

/** The token boundaries at which a rewrite parts two neighbours: text resumes at `opens`, stops at `closes`. */
function seamsOf(tree: Tree, parts: readonly Tree[]): { opens: number[]; closes: number[] } {
  const opens: number[] = [];
  const closes: number[] = [];
  let reached = tree.start;
  for (const { start, end } of [...parts, { start: tree.end, end: tree.end }]) {
    if (start !== reached) {
      closes.push(reached);
      opens.push(start);
    }
    reached = end;
  }
  return { opens, closes };
}

function breaksEdit(tree: Tree, { parts, substitutes }: RewritePlan, edits: readonly TokenEdit[]): boolean {
  if (edits.length === 0) return false;
  const { opens, closes } = seamsOf(tree, parts);
  return edits.some(
    ({ start, end }) =>
      [...opens, ...closes].some((seam) => start < seam && seam < end) ||
      parts.some((part) => substitutes?.has(part) && start < part.end && part.start < end),
  );
}

function leftOut(tree: Tree, parts: readonly Tree[]): Tree[] {
  const isCovered = parts.some((part) => part.start <= tree.start && tree.end <= part.end);
  if (isCovered || isPunctuation(tree)) return [];
  const holdsPart = parts.some((part) => tree.start <= part.start && part.end <= tree.end);
  return holdsPart ? tree.children.flatMap((child) => leftOut(child, parts)) : [tree];
}
