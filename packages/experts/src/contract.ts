import type {
  Advice,
  Concept,
  Derivation,
  Document,
  Forest,
  RawSentence,
  Sentence,
  TokenEdit,
} from "@mas/tree";

/** The input before it is parsed. */
export interface Reading {
  readonly documents: readonly Document[];
  /** Every sentence of the documents, in order. A sentence's `id` is its position here. */
  readonly sentences: readonly RawSentence[];
  /** What the user wants to know, split into sentences. Empty without a query. */
  readonly query: readonly RawSentence[];
  /** The sentences that the user has already seen. */
  readonly known: readonly RawSentence[];
  /** The word budget. */
  readonly words: number;
}

/** The input with a forest for each sentence that is considered, in order. That may be a shortlist. */
export interface Cluster extends Reading {
  readonly forests: readonly Forest[];
}

/** What can be said from the words alone. Its concepts also decide which sentences are worth parsing. */
export interface Survey {
  readonly concepts?: readonly Concept[];
  /** Multiplies the weight of concepts that earlier experts gave. Zero removes one. */
  readonly factors?: ReadonlyMap<Concept, number>;
}

export interface Alignment {
  readonly source: Sentence;
  readonly reference: Sentence;
}

/** A training cluster, parsed whole. */
export interface ExampleCluster extends Reading {
  readonly id: string;
  /** The name of the corpus that it came from. */
  readonly corpus: string;
  readonly sentences: readonly Sentence[];
  /** Each human summary, as its sentences. */
  readonly references: readonly (readonly Sentence[])[];
  /** §3.3: each reference sentence with the source sentences that share most bigrams with it. */
  readonly alignments: readonly Alignment[];
}

/** A sentence, and which of its tokens a shorter form of it keeps. */
export interface Compression {
  readonly corpus: string;
  readonly source: Sentence;
  readonly kept: readonly boolean[];
}

export interface Examples {
  readonly clusters: readonly ExampleCluster[];
  readonly compressions: readonly Compression[];
}

export interface Trained<Model> {
  /** Plain JSON data. */
  readonly model: Model;
  /** What was measured in training. It goes into the model file's manifest. */
  readonly scores: Readonly<Record<string, number>>;
}

/**
 * One aspect of a good summary. Each step is optional, changes nothing that it is given, and gives the
 * same answer for the same input. They run in this order: `survey`, `edit`, `advise`, `mend`.
 */
export interface Expert<Model = unknown> {
  /** Lower-case letters, digits and hyphens. It names the expert in flags, scores and its model file. */
  readonly name: string;
  readonly version: string;
  /** The model that ships with the expert. */
  readonly model: Model;
  /** Checks a model that was read from a file, and throws if it is malformed. Needed with `train`. */
  checkModel?(data: unknown): Model;
  /** `earlier` holds the concepts of the experts that come before this one in the method. */
  survey?(reading: Reading, model: Model, earlier: readonly Concept[]): Survey;
  /** Changes to the wording of the parsed sentences, by sentence id. They are counted before solving. */
  edit?(
    reading: Reading,
    parsed: readonly Sentence[],
    model: Model,
  ): ReadonlyMap<number, readonly TokenEdit[]>;
  advise?(cluster: Cluster, model: Model): Advice;
  /**
   * Changes that depend on the finished summary, whose sentences come in printed order. If they take it
   * over the budget, the summary is chosen again with fewer words.
   */
  mend?(
    cluster: Cluster,
    summary: readonly Derivation[],
    model: Model,
  ): ReadonlyMap<number, readonly TokenEdit[]>;
  /** Seeded and repeatable. Throws a `MasError` with the code `input` when there is too little data. */
  train?(examples: Examples): Trained<Model>;
}
