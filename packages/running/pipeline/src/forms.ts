import { type Line, sumOf } from "@mas/experts";
import { type Derivation, derive, type Forest, type ForestNode } from "@mas/tree";

/** One way to print a sentence. */
export interface Form extends Line {
  readonly derivation: Derivation;
  readonly nodes: ReadonlySet<ForestNode>;
}

/** Besides the fullest form and the shortest, a sentence is offered with each of this many cuts. */
const SINGLE_CUTS = 4;
/** Rewards in the search for a form, where each word earns 1. They must exceed the length of any sentence. */
const [WANTED, CONSTRAINED] = [1e3, 1e6];

function wordsOf(node: ForestNode): number {
  return node.kind === "choice" ? 0 : node.words;
}

export function lengthOf({ nodes }: Derivation): number {
  return sumOf(nodes, wordsOf);
}

/** The derivation whose nodes gain most in all. Of equals, it takes the source's own wording. */
export function deriveBest(forest: Forest, gainOf: (node: ForestNode) => number): Derivation {
  const totals = new Map<ForestNode, number>();
  const totalOf = (node: ForestNode): number => totals.get(node) as number;
  for (const node of forest.nodes) {
    const parts = node.kind === "phrase" ? sumOf(node.children, totalOf) : 0;
    const below = node.kind === "choice" ? Math.max(...node.options.map(totalOf)) : parts;
    totals.set(node, gainOf(node) + below);
  }
  return derive(forest, ({ options }) => options.reduce((a, b) => (totalOf(b) > totalOf(a) ? b : a)));
}

export function formOf(derivation: Derivation): Form {
  const { sentence, leaves, edits } = derivation.forest;
  const nodes = new Set(derivation.nodes);
  const kept = leaves.map((leaf) => nodes.has(leaf));
  return {
    sentence,
    derivation,
    nodes,
    words: lengthOf(derivation),
    edited: new Set(edits.flatMap(({ start, end }) => [...leaves.keys()].slice(start, end))),
    ...(kept.includes(false) ? { kept } : {}),
  };
}

export function isSameForm(a: Form, b: Form): boolean {
  return a.nodes.size === b.nodes.size && a.derivation.nodes.every((node) => b.nodes.has(node));
}

/** The forms of a sentence that have no banned node and every forced one, the fullest first. */
export function formsOf(
  forest: Forest,
  banned: ReadonlySet<ForestNode>,
  forced: ReadonlySet<ForestNode>,
): Form[] {
  const bestFor = (perWord: number, wanted?: ForestNode): Form => {
    const gainOf = (node: ForestNode): number =>
      CONSTRAINED * (+forced.has(node) - +banned.has(node)) +
      (node === wanted ? WANTED : 0) +
      perWord * wordsOf(node);
    return formOf(deriveBest(forest, gainOf));
  };
  const rewrites = forest.nodes.filter((node) => node.kind === "phrase" && node.rewrite && !banned.has(node));
  const singles = rewrites.map((rewrite) => bestFor(1, rewrite)).sort((a, b) => a.words - b.words);
  const all = [bestFor(1), ...singles.slice(0, SINGLE_CUTS).reverse()];
  if (rewrites.length > 1) all.push(bestFor(-1));
  const needed = forest.nodes.filter((node) => forced.has(node));
  return all.filter(
    (form, at) =>
      all.findIndex((other) => isSameForm(form, other)) === at &&
      !form.derivation.nodes.some((node) => banned.has(node)) &&
      needed.every((node) => form.nodes.has(node)),
  );
}
