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
    ...reductions.map(({ source, kept }) => keeping(source, [kept])),
    ...nodes.flatMap((node) => rewriteAt(node, pair) ?? []),
    ...extractions,
  ];
}

function keeping(tree: Tree, kept: readonly Tree[]): Sighting {
  const children = matchedChildren(tree);
  const source = children.map((child) => child.label);
  return { label: tree.label, source, target: kept.map((child) => children.indexOf(child)) };
}

/** A rule is made only when the source explains every child of the target. */
function rewriteAt({ source, target, origins }: AlignedNode, pair: TreePair): Sighting | undefined {
  const children = wordChildren(source);
  const gap = origins.indexOf(undefined);
  if (gap < 0) {
    const kept = origins as Tree[];
    const unchanged = kept.length === children.length && kept.every((child, at) => child === children[at]);
    return unchanged || !keepsCore(source, kept) ? undefined : keeping(source, kept);
  }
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

/** Loose alignments also pair phrases that merely share words. Those lose their head or their subject. */
function keepsCore(tree: Tree, kept: readonly Tree[]): boolean {
  const [head, subject] = [headChild(tree), subjectOf(tree)];
  const keepsHead =
    kept.includes(head) || (!isLeaf(head) && kept.some((child) => child.label === head.label));
  return keepsHead && (!subject || kept.includes(subject));
}
