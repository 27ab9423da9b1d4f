import { headChild, isLeaf, parentsOf, type Sentence, subjectOf, type Tree } from "@mas/tree";
import { type AlignedNode, alignTrees, wordChildren } from "./align.js";
import { clauseContext, describeRule, type Grammar, matchedChildren, type Rule } from "./rule.js";

/** A source sentence and a summary's sentence that draws on it. */
export interface TreePair {
  readonly source: Sentence;
  readonly reference: Sentence;
}

type Sighting = Omit<Rule, "count">;

/** Keeps the rules seen in at least `minCount` pairs, most frequent first. */
export function learnGrammar(pairs: readonly TreePair[], minCount = 3): Grammar {
  const rules = new Map<string, Rule>();
  for (const pair of pairs) {
    for (const [name, rule] of new Map(rulesIn(pair).map((rule) => [describeRule(rule), rule]))) {
      rules.set(name, { ...rule, count: (rules.get(name)?.count ?? 0) + 1 });
    }
  }
  const frequent = [...rules.values()].filter((rule) => rule.count >= minCount);
  return { rules: frequent.sort((a, b) => b.count - a.count) };
}

function rulesIn(pair: TreePair): Sighting[] {
  const { nodes, reductions } = alignTrees(pair.source, pair.reference);
  const parents = parentsOf(pair.source.tree);
  const extractions = nodes
    .filter((node) => node.target === pair.reference.tree)
    .flatMap(({ source }) => {
      const within = clauseContext(source, parents, pair.source);
      return within === undefined ? [] : [{ ...keeping(source, wordChildren(source)), within }];
    });
  return [
    ...reductions.flatMap(({ source, kept }) => reshaping(source, [kept]) ?? []),
    ...nodes.flatMap((node) => rewriteAt(node, pair) ?? []),
    ...extractions,
  ];
}

function keeping(tree: Tree, kept: readonly Tree[]): Sighting {
  const children = matchedChildren(tree);
  const source = children.map((child) => child.label);
  return { label: tree.label, source, target: kept.map((child) => children.indexOf(child)) };
}

/** The deletion or reordering that leaves these children, if it is one. */
function reshaping(tree: Tree, kept: readonly Tree[]): Sighting | undefined {
  const children = wordChildren(tree);
  const unchanged = kept.length === children.length && kept.every((child, at) => child === children[at]);
  return unchanged || !keepsCore(tree, kept) ? undefined : keeping(tree, kept);
}

/** A rule is made only when the source explains every child of the target. */
function rewriteAt({ source, target, origins }: AlignedNode, pair: TreePair): Sighting | undefined {
  const children = wordChildren(source);
  const gap = origins.indexOf(undefined);
  if (gap < 0) return reshaping(source, origins as Tree[]);
  // One word has taken another's place, and all else stands as it was.
  const [old, fresh] = [children[gap], wordChildren(target)[gap]];
  const inPlace =
    children.length === origins.length && children.every((child, at) => at === gap || child === origins[at]);
  if (!inPlace || !isLeaf(old) || old.label !== fresh.label || /^(?:NN|CD|JJ)/.test(old.label))
    return undefined;
  const rule = keeping(source, children);
  const replaces = pair.source.tokens[old.start].text.toLowerCase();
  const word = pair.reference.tokens[fresh.start].text.toLowerCase();
  const from = rule.target[gap] as number;
  return { ...rule, target: rule.target.with(gap, { from, replaces, word }) };
}

/**
 * Loose alignments also pair phrases that merely share words. Those lose their head, their subject or
 * the determiner of a singular noun.
 */
function keepsCore(tree: Tree, kept: readonly Tree[]): boolean {
  const head = headChild(tree);
  const keepsHead =
    kept.includes(head) || (!isLeaf(head) && kept.some((child) => child.label === head.label));
  const determiner =
    head.label === "NN" && /^(?:DT|PRP\$|NP)$/.test(tree.children[0].label) && tree.children[0];
  return keepsHead && [subjectOf(tree), determiner].every((part) => !part || kept.includes(part));
}
