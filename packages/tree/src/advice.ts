import type { ForestNode } from "./forest.js";

/** Tokens that must all survive. Those that are neighbours in the source must stay side by side. */
export interface Occurrence {
  /** The sentence's `id`. An occurrence in a sentence that has no forest is ignored. */
  readonly sentence: number;
  /** Token positions in the sentence, ascending. */
  readonly tokens: readonly number[];
}

/** Eq. 1 and 2: a unit of information, which earns its weight once however often the summary has it. */
export interface Concept {
  /** How it is shown to a reader. */
  readonly text: string;
  /** Above zero. A penalty is a node score. */
  readonly weight: number;
  readonly occurrences: readonly Occurrence[];
}

export type Constraint =
  /**
   * Eq. 4: the node is not kept. A ban with a `severity` is lifted, lowest first, when too little
   * else is left to summarize. One without is never lifted.
   */
  | { readonly kind: "ban"; readonly node: ForestNode; readonly severity?: number }
  /** The node is kept. */
  | { readonly kind: "force"; readonly node: ForestNode }
  /** If the node is kept, so is at least one of `anyOf`. */
  | { readonly kind: "requires"; readonly node: ForestNode; readonly anyOf: readonly ForestNode[] }
  /** At most one of the nodes is kept. */
  | { readonly kind: "excludes"; readonly nodes: readonly ForestNode[] };

export interface Advice {
  readonly concepts?: readonly Concept[];
  /** Added to the objective for each node that is kept. */
  readonly scores?: ReadonlyMap<ForestNode, number>;
  readonly constraints?: readonly Constraint[];
}
