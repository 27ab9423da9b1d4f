import type { ChoiceNode, Forest, ForestNode, PhraseNode, WordNode } from "@mas/tree";
import { BUDGET_ROW, type ProgramBuilder } from "./program.js";

export interface Term {
  readonly row: number;
  readonly amount: number;
}

/** What the advice hangs on the forests. */
export interface Marks {
  readonly scores: ReadonlyMap<ForestNode, number>;
  readonly banned: Set<ForestNode>;
  /** Terms that count when the node is kept. */
  readonly nodes: Map<ForestNode, Term[]>;
  /** Terms that count when the leaf and the next one are kept side by side. */
  readonly pairs: Map<ForestNode, Term[]>;
  /** Filled in on the way: the option, or the root, that taking an edge keeps. */
  readonly options: Map<number, ForestNode>;
}

/** Which ends of a constituent are still there to form a pair with the word beyond. */
const FIRST = 1;
const LAST = 2;

/** An edge in the making: one way to keep a forest node with these ends. */
interface Way {
  readonly ends: number;
  readonly gain: number;
  readonly words: number;
  readonly tails: readonly number[];
  readonly terms: readonly Term[];
  readonly option?: PhraseNode;
}

const NONE: readonly never[] = [];

/**
 * Adds a sentence's rewrites to the program and gives their node, unless the bans leave none.
 * A forest node splits into as many as four, by its ends, so that whether a pair survives is a fact about
 * one edge. That makes a sentence's best rewrite under any prices one pass over its edges.
 */
export function unfold({ root, leaves }: Forest, marks: Marks, builder: ProgramBuilder): number | undefined {
  const pairs = leaves.map((leaf) => marks.pairs.get(leaf));
  const known = new Map<ForestNode, (readonly Way[])[]>();

  /** Leaves one way for each value of `ends`, by making a node wherever there is a choice. */
  const merge = (ways: readonly Way[], mask: number): readonly Way[] => {
    if (ways.length === 1 && ways[0].option === undefined) return ways;
    const merged: Way[] = [];
    for (let ends = 0; ends <= mask; ends++) {
      const alike = ways.filter((way) => (way.ends & mask) === ends);
      if (alike.length > 0) merged.push({ ends, gain: 0, words: 0, tails: [addNode(alike)], terms: NONE });
    }
    return merged;
  };

  const addNode = (ways: readonly Way[]): number => {
    for (const { gain, words, tails, terms, option } of ways) {
      for (const tail of tails) builder.addTail(tail);
      if (words !== 0) builder.addTerm(BUDGET_ROW, -words);
      for (const { row, amount } of terms) builder.addTerm(row, amount);
      const edge = builder.endEdge(gain);
      if (option) marks.options.set(edge, option);
    }
    return builder.endNode();
  };

  /** The ways to keep a node, told apart by the ends in `mask` alone. */
  const waysOf = (node: ForestNode, mask: number): readonly Way[] => {
    if (marks.banned.has(node)) return NONE;
    if (node.kind === "word") return [wordWay(node)];
    let byMask = known.get(node);
    if (!byMask) {
      byMask = [];
      byMask[FIRST | LAST] = merge(
        node.kind === "choice" ? choiceWays(node) : phraseWays(node),
        FIRST | LAST,
      );
      known.set(node, byMask);
    }
    byMask[mask] ??= merge(byMask[FIRST | LAST], mask);
    return byMask[mask];
  };

  const ownWay = (node: ForestNode, ends: number): Way => ({
    ends,
    gain: marks.scores.get(node) ?? 0,
    words: node.kind === "choice" ? 0 : node.words,
    tails: NONE,
    terms: marks.nodes.get(node) ?? NONE,
  });

  const wordWay = (word: WordNode): Way => ownWay(word, word === leaves[word.token] ? FIRST | LAST : 0);

  const choiceWays = (choice: ChoiceNode): Way[] => {
    const own = ownWay(choice, 0);
    return choice.options
      .filter((option) => !marks.banned.has(option))
      .flatMap((option) => phraseWays(option).map((way) => ({ ...join(own, way, way.ends, NONE), option })));
  };

  const phraseWays = (phrase: PhraseNode): readonly Way[] => {
    const { tree, rewrite } = phrase;
    const children = rewrite
      ? phrase.children.toSorted((a, b) => a.tree.start - b.tree.start)
      : phrase.children;
    const isPair = (token: number): boolean =>
      pairs[token] !== undefined && !rewrite?.separates.includes(token);
    let ways: readonly Way[] = [ownWay(phrase, 0)];
    for (let at = 0; at < children.length; at++) {
      const { start, end } = children[at].tree;
      const first = start === (children[at - 1]?.tree.end ?? tree.start) && isPair(start - 1) ? FIRST : 0;
      const last = end === (children[at + 1]?.tree.start ?? tree.end) && isPair(end - 1) ? LAST : 0;
      const rights = waysOf(children[at], first | last);
      const lefts = ways.length > 2 && rights.length > 1 ? merge(ways, FIRST | LAST) : ways;
      const joined: Way[] = [];
      for (const left of lefts) {
        for (const right of rights) {
          const ends = (at === 0 ? right.ends & first : left.ends & FIRST) | (right.ends & last);
          const meet = left.ends & LAST && right.ends & first;
          joined.push(join(left, right, ends, meet ? (pairs[start - 1] as Term[]) : NONE));
        }
      }
      ways = joined;
    }
    return ways;
  };

  const ways = waysOf(root, 0);
  return ways.length === 0 ? undefined : addNode(ways);
}

function join(left: Way, right: Way, ends: number, between: readonly Term[]): Way {
  return {
    ends,
    gain: left.gain + right.gain,
    words: left.words + right.words,
    tails: concat(left.tails, right.tails),
    terms: concat(concat(left.terms, between), right.terms),
  };
}

function concat<Item>(left: readonly Item[], right: readonly Item[]): readonly Item[] {
  if (left.length === 0) return right;
  return right.length === 0 ? left : left.concat(right);
}
