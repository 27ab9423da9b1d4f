import TinyQueue from "tinyqueue";
import type { Pair } from "./neighbours.js";
import { dot, type Sum, sumOf, type Vector } from "./vectors.js";

export interface Group {
  /** Positions among the vectors. */
  readonly members: readonly number[];
  /** The sum of the similarities of each two members. */
  readonly inner: number;
}

/** How strongly two groups belong together, given the mean similarity between their members. From 1, they join. */
export type Affinity = (a: Group, b: Group, similarity: number) => number;

interface Node extends Group {
  /** The sum of the similarities between its members and each neighbour's. */
  readonly links: Map<Node, number>;
  sum?: Sum;
  isJoined?: true;
}

/** Average-link clustering, in which only groups that hold one of the `pairs` can join. The input's order is kept. */
export function averageLink(
  vectors: readonly Vector[],
  pairs: readonly Pair[],
  affinity: Affinity,
): number[][] {
  const nodes: Node[] = vectors.map((_, at) => ({ members: [at], inner: 0, links: new Map() }));
  const queue = new TinyQueue<{ a: Node; b: Node; score: number }>([], (x, y) => y.score - x.score);

  function link(a: Node, b: Node, total: number): void {
    a.links.set(b, total);
    b.links.set(a, total);
    const score = affinity(a, b, total / (a.members.length * b.members.length));
    if (score >= 1) queue.push({ a, b, score });
  }

  function sumFor(node: Node): Sum {
    node.sum ??= sumOf(node.members.map((member) => vectors[member]));
    return node.sum;
  }

  function totalBetween(a: Node, b: Node): number {
    const [small, large] = bySize(a, b);
    return a.links.get(b) ?? small.members.reduce((total, at) => total + dot(vectors[at], sumFor(large)), 0);
  }

  function join(small: Node, large: Node): Node {
    const inner = small.inner + large.inner + totalBetween(small, large);
    const joined: Node = { members: [...large.members, ...small.members], inner, links: new Map() };
    for (const other of new Set([...large.links.keys(), ...small.links.keys()])) {
      if (other === small || other === large) continue;
      link(joined, other, totalBetween(small, other) + totalBetween(large, other));
      other.links.delete(small);
      other.links.delete(large);
    }
    // The larger sum is taken over, so that a big story does not pay for its whole size at each join.
    const sum = sumFor(large);
    for (const [term, weight] of sumFor(small)) sum.set(term, (sum.get(term) ?? 0) + weight);
    joined.sum = sum;
    for (const node of [small, large]) {
      node.isJoined = true;
      node.sum = undefined;
      node.links.clear();
    }
    return joined;
  }

  for (const { a, b, similarity } of pairs) link(nodes[a], nodes[b], similarity);
  for (let next = queue.pop(); next; next = queue.pop())
    if (!next.a.isJoined && !next.b.isJoined) nodes.push(join(...bySize(next.a, next.b)));
  return nodes
    .filter(({ isJoined }) => !isJoined)
    .map(({ members }) => members.toSorted((x, y) => x - y))
    .sort((x, y) => x[0] - y[0]);
}

function bySize(a: Node, b: Node): [small: Node, large: Node] {
  return a.members.length <= b.members.length ? [a, b] : [b, a];
}
