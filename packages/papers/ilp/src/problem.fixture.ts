import {
  type Concept,
  type Constraint,
  type Derivation,
  type Forest,
  type ForestNode,
  type PhraseNode,
  seededRandom,
  sentenceFromBrackets,
  shuffled,
  subtrees,
  type Tree,
  type WordNode,
} from "@mas/tree";
import { check } from "./check.js";
import type { Problem } from "./problem.js";

export interface Shape {
  readonly sentences: number;
  readonly tokens: number;
  readonly concepts: number;
  readonly constraints: number;
  readonly budget: number;
}

/** Forests with every kind of rewrite, occurrences of every shape and constraints of every kind. */
export function randomProblem(seed: number, shape: Shape): Problem {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
  const times = <Item>(count: number, make: (at: number) => Item) =>
    Array.from({ length: count }, (_, at) => make(at));

  const forests = times(shape.sentences, (id) => randomForest(id, 2 + below(shape.tokens - 1), random));
  const nodes = forests.flatMap((forest) => forest.nodes);
  // Whole numbers make ties, and fractions make near misses.
  const amount = seed % 2 === 0 ? () => 1 + below(4) : () => 0.01 + 3 * random();

  const concepts = times(shape.concepts, (at): Concept => {
    const occurrences = times(1 + below(4), () => {
      const { sentence } = pick(forests);
      const start = below(sentence.tokens.length);
      const tokens = pick([[0], [0, 1], [0, 1], [0, 1], [0, 2], [0, 1, 2], [0, 1, 3]])
        .map((offset) => start + offset)
        .filter((token) => token < sentence.tokens.length);
      return { sentence: random() < 0.05 ? -1 : sentence.id, tokens };
    });
    return { text: `concept ${at}`, weight: amount(), occurrences };
  });
  const scores = new Map(
    nodes.filter(() => random() < 0.2).map((node) => [node, amount() * pick([-0.5, 0.25])]),
  );
  const stranger = randomForest(-1, 2, random).root;
  const anyNode = () => (random() < 0.03 ? stranger : random() < 0.3 ? pick(forests).root : pick(nodes));
  const constraints = times(shape.constraints, (): Constraint => {
    const draw = random();
    if (draw < 0.25) return { kind: "ban", node: anyNode() };
    if (draw < 0.65) return { kind: "requires", node: anyNode(), anyOf: times(below(4), anyNode) };
    if (draw > 1 - 0.4 / Math.max(shape.constraints, 4)) return { kind: "force", node: anyNode() };
    return { kind: "excludes", nodes: times(2 + below(2), anyNode) };
  });
  return { forests, concepts, scores, constraints, budget: shape.budget };
}

function randomBrackets(size: number, random: () => number): string {
  if (size === 1) return "(NN word)";
  const parts: string[] = [];
  for (let left = size; left > 0; ) {
    const part = 1 + Math.floor(random() * Math.min(left, size - 1));
    parts.push(randomBrackets(part, random));
    left -= part;
  }
  return `(NP ${parts.join(" ")})`;
}

function randomForest(id: number, size: number, random: () => number): Forest {
  const sentence = { ...sentenceFromBrackets(randomBrackets(size, random)), id };
  const nodes: ForestNode[] = [];
  const leaves: WordNode[] = [];
  const built = new Map<Tree, ForestNode>();
  const add = <Node extends ForestNode>(node: Node) => {
    nodes.push(node);
    return node;
  };
  const rewrite = (tree: Tree, children: ForestNode[]): PhraseNode => {
    const separates = children
      .filter((child, at) => children[at + 1]?.tree.start !== child.tree.end && random() < 0.7)
      .map((child) => child.tree.end - 1);
    const words = random() < 0.1 ? 1 : 0;
    const rule = { rule: "rule", kind: "deletion", dropped: [], separates } as const;
    return add({ kind: "phrase", tree, children, words, rewrite: rule });
  };
  const randomRewrite = (tree: Tree, children: ForestNode[]): PhraseNode => {
    const draw = random();
    const at = Math.floor(random() * children.length);
    if (draw < 0.15) return rewrite(tree, shuffled(children, random));
    if (draw < 0.3) {
      const deep = shuffled(subtrees(tree).slice(1), random)[0];
      return rewrite(tree, [built.get(deep) as ForestNode]);
    }
    const child = children[at];
    if (draw < 0.45 && child.kind === "word") {
      return rewrite(tree, children.with(at, add({ ...child, substitute: "other" })));
    }
    return rewrite(tree, children.toSpliced(at, 1));
  };
  const build = (tree: Tree): ForestNode => {
    let node: ForestNode;
    if (tree.children.length === 0) {
      node = add<WordNode>({ kind: "word", tree, token: tree.start, words: random() < 0.15 ? 0 : 1 });
      leaves[tree.start] = node;
    } else {
      const children = tree.children.map(build);
      const source = add<PhraseNode>({ kind: "phrase", tree, children, words: 0 });
      const others = Array.from({ length: Math.floor(random() * 3) }, () => randomRewrite(tree, children));
      node = others.length > 0 ? add({ kind: "choice", tree, options: [source, ...others] }) : source;
    }
    built.set(tree, node);
    return node;
  };
  return { sentence, root: build(sentence.tree), nodes, leaves, edits: [] };
}

function allRewrites(node: ForestNode): ForestNode[][] {
  if (node.kind === "word") return [[node]];
  if (node.kind === "choice") return node.options.flatMap(allRewrites).map((rest) => [node, ...rest]);
  return node.children
    .map(allRewrites)
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])), [[node]]);
}

/** The best objective, by trying every selection. Minus infinity when none is valid. */
export function exhaustiveOptimum(problem: Problem): number {
  const rewrites = problem.forests.map((forest) =>
    allRewrites(forest.root).map((nodes) => ({ forest, nodes })),
  );
  const best = (chosen: Derivation[], next: number): number => {
    if (next === rewrites.length) {
      const verdict = check(problem, chosen);
      return verdict.valid ? verdict.objective : -Infinity;
    }
    const withNext = rewrites[next].map((derivation) => best([...chosen, derivation], next + 1));
    return Math.max(best(chosen, next + 1), ...withNext);
  };
  return best([], 0);
}
