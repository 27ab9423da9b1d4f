import type { Forest, ForestNode } from "./forest.js";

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

/** Words that say the same thing. The first that is printed is free, and each further one costs `cost`. */
export interface Repetition {
  /** Above zero. */
  readonly cost: number;
  readonly words: readonly { readonly sentence: number; readonly token: number }[];
}

export type Constraint =
  /** Eq. 4: the node is not kept. */
  (
    | { readonly kind: "ban"; readonly node: ForestNode }
    /** The node is kept. */
    | { readonly kind: "force"; readonly node: ForestNode }
    /** If the node is kept, so is at least one of `anyOf`. */
    | { readonly kind: "requires"; readonly node: ForestNode; readonly anyOf: readonly ForestNode[] }
    /** At most one of the nodes is kept. */
    | { readonly kind: "excludes"; readonly nodes: readonly ForestNode[] }
  ) & {
    /**
     * Lets the constraint be lifted, lowest first, when no summary is possible with it. A ban of finite
     * severity on a whole sentence is also lifted when the other sentences cannot fill the budget.
     * A constraint without a severity is never lifted.
     */
    readonly severity?: number;
  };

export interface Advice {
  readonly concepts?: readonly Concept[];
  /** Added to the objective for each node that is kept. */
  readonly scores?: ReadonlyMap<ForestNode, number>;
  readonly constraints?: readonly Constraint[];
  readonly repetitions?: readonly Repetition[];
  /**
   * What a sentence earns if it opens the summary, by sentence id. Of the sentences that are chosen, the one that
   * would earn most is printed first, and only it earns. Zero or more.
   */
  readonly openers?: ReadonlyMap<number, number>;
  /** Further scores that hold with this opener. It is asked about each of the few best, which get a draft each. */
  readonly afterOpener?: (opener: Forest) => ReadonlyMap<ForestNode, number>;
}
