import {
  headChild,
  headPosition,
  isLeaf,
  isWordlike,
  parentsOf,
  subjectOf,
  subtrees,
  type Token,
  type Tree,
} from "@mas/tree";
import { type AlignedNode, alignTrees, isContent, type TreePair, wordChildren } from "./align.js";
import { clauseContext, headOf, openingAt } from "./match.js";
import { deletedPhraseAt, matchedChildren, type Pattern } from "./rule.js";

/** A phrase that a summary either cut out cleanly, or kept where it stood. */
export interface Decision {
  /** As `slotOf` gives it. */
  readonly slot: string;
  readonly opening: string;
  readonly head: string;
  /** Set where the head is all that there is to lose. */
  readonly isOneWord: boolean;
  readonly isDeleted: boolean;
}

/** What one pair of trees shows. */
export interface Sightings {
  /** Deletions and reorderings, as §3.6 makes them: one level of the tree, and no words. */
  readonly reshapings: readonly Pattern[];
  /** With the clause's speaker as the only head. */
  readonly extractions: readonly Pattern[];
  readonly decisions: readonly Decision[];
}

export function sightingsIn(pair: TreePair): Sightings {
  const { nodes, reductions } = alignTrees(pair.source, pair.reference);
  const reused = [
    ...nodes.map((node) => withMoved(node, pair)),
    ...reductions.map(({ source, kept }) => ({ source, origins: [kept] })),
  ];
  const isSpliced = splicesOf(pair);
  // §3.6: a rule is made only when the source explains every child of the target.
  const explained = reused.filter(({ origins }) => !origins.includes(undefined)) as Reuse<Tree>[];
  const patternOf = ({ source, origins }: Reuse<Tree>): Pattern => keeping(source, origins);
  return {
    reshapings: explained.filter((each) => !isUnchanged(each) && keepsCore(each)).map(patternOf),
    extractions: nodes.flatMap((node) => extraction(node, pair)),
    decisions: reused.flatMap((each) => decisionsAt(each, pair, isSpliced)),
  };
}

interface Reuse<Origin = Tree | undefined> {
  readonly source: Tree;
  readonly origins: readonly Origin[];
}

/** A phrase that moves from the front of a clause to its end joins the verb phrase, and so is no child of the target. */
function withMoved(node: AlignedNode, { source, reference }: TreePair): Reuse {
  const [front] = wordChildren(node.source);
  const last = wordChildren(node.target).at(-1) as Tree;
  if (node.source.label !== "S" || isLeaf(front) || node.origins.includes(front)) return node;
  const isSame = (phrase: Tree): boolean =>
    phrase.end === last.end &&
    phrase.label === front.label &&
    headOf(phrase, reference) === headOf(front, source) &&
    openingAt(phrase.start, reference) === openingAt(front.start, source);
  const isMoved = last.label === "VP" && subtrees(last).some(isSame);
  return isMoved ? { source: node.source, origins: [...node.origins, front] } : node;
}

function keeping(tree: Tree, kept: readonly Tree[]): Pattern {
  const children = matchedChildren(tree);
  const source = children.map((child) => child.label);
  return { label: tree.label, source, target: kept.map((child) => children.indexOf(child)) };
}

function isUnchanged({ source, origins }: Reuse): boolean {
  const children = wordChildren(source);
  return origins.length === children.length && origins.every((child, at) => child === children[at]);
}

/**
 * Loose alignments also pair phrases that merely share words. Those lose their head, their subject or their
 * determiner. Any conjunct may stand for the head.
 */
function keepsCore({ source: tree, origins: kept }: Reuse): boolean {
  if (tree.children.slice(1).some(({ label }) => label === "CC") && kept[0]?.label === tree.label)
    return true;
  const [first] = tree.children;
  const determiner = tree.label === "NP" && /^(?:DT|PRP\$|NP)$/.test(first.label) && first;
  return [headChild(tree), subjectOf(tree), determiner].every((part) => !part || kept.includes(part));
}

/** The clause that the summary made a sentence of its own. */
function extraction({ source, target, origins }: AlignedNode, pair: TreePair): Pattern[] {
  const isWhole = [subjectOf(source), headChild(source)].every((part) => origins.includes(part));
  if (target !== pair.reference.tree || !isWhole) return [];
  const context = clauseContext(source, parentsOf(pair.source.tree), pair.source);
  if (context?.speaker === undefined) return [];
  const { speaker, ...place } = context;
  return [{ ...keeping(source, wordChildren(source)), ...place, heads: [speaker] }];
}

/**
 * Where the phrase that a rule deletes stands, whatever its other siblings are: `NP → … , SBAR` is a clause that a
 * comma sets off from the noun before it. Rules with the same slot share their evidence.
 */
export function slotOf(rule: Pattern): string {
  const { label, source } = rule;
  const at = deletedPhraseAt(rule);
  const isBefore = at < headPosition(label, source);
  const between = source[isBefore ? at + 1 : at - 1];
  const mark = /^(?:,|:|CC)$/.test(between) ? ` ${between} ` : " ";
  return isBefore ? `${label} → ${source[at]}${mark}…` : `${label} → …${mark}${source[at]}`;
}

/** Whether the source's words before `from` run straight on, in the reference, into its words from `to`. */
type SpliceTest = (from: number, to: number) => boolean;

/** Function words meet by chance, so each side is read as far as a content word or the end of the sentence. */
function splicesOf({ source, reference }: TreePair): SpliceTest {
  const spelled = (tokens: readonly Token[]): string =>
    tokens.map(({ text, lemma }) => (isWordlike(text) ? ` ${lemma}` : "")).join("");
  const whole = `^${spelled(reference.tokens)} $`;
  return (from, to) => {
    const [before, after] = [source.tokens.slice(0, from), source.tokens.slice(to)];
    const [first, last] = [before.findLastIndex(isContent), after.findIndex(isContent)];
    const left = first < 0 ? `^${spelled(before)}` : spelled(before.slice(first));
    const right = last < 0 ? `${spelled(after)} $` : `${spelled(after.slice(0, last + 1))} `;
    return whole.includes(left + right);
  };
}

/**
 * A summary that borrows only a noun has not judged that its modifiers can go. So a phrase counts as deleted only
 * if the words on its two sides meet, and as kept only if it still touches one of them.
 */
function decisionsAt({ source: tree, origins }: Reuse, pair: TreePair, isSpliced: SpliceTest): Decision[] {
  const children = wordChildren(tree);
  return children.flatMap((child) => {
    if (child === headChild(tree)) return [];
    const { start, end } = child;
    const head = headOf(child, pair.source);
    const isDeleted = !origins.includes(child);
    const isShown = isDeleted
      ? isSpliced(start, end) && pair.reference.tokens.every(({ lemma }) => lemma !== head)
      : isSpliced(start, start) || isSpliced(end, end);
    if (!isShown) return [];
    const others = children.filter((other) => other !== child);
    const slot = slotOf(keeping(tree, others));
    return [{ slot, opening: openingAt(start, pair.source), head, isOneWord: end === start + 1, isDeleted }];
  });
}
