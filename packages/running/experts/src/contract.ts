import type {
  Advice,
  Concept,
  Derivation,
  Document,
  Evidence,
  Forest,
  PrintedSentence,
  RawSentence,
  Sentence,
  TokenEdit,
} from "@mas/tree";

/** What a good sentence earns in the default method. An expert that scores on this scale gives it as its `unit`. */
export const SCORE_UNIT = 3;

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
  /** What each annotator found, by its name. Read it with `annotationOf`. */
  readonly annotations?: ReadonlyMap<string, unknown>;
}

/** The input with a forest for each sentence that is considered, in order. That may be a shortlist. */
export interface Cluster extends Reading {
  readonly forests: readonly Forest[];
}

/** What can be said from the words alone. Its concepts also decide which sentences are worth parsing. */
export interface Survey {
  readonly concepts?: readonly Concept[];
  /** The ids of sentences that the shortlist must hold. */
  readonly shortlist?: readonly number[];
  /** By sentence id, the sentence that it needs beside it. The shortlist brings that one along. */
  readonly context?: ReadonlyMap<number, number>;
  /** Multiplies the weight of concepts that other experts gave. Zero removes one. */
  readonly factors?: ReadonlyMap<Concept, number>;
}

/** What an expert has to tell the reader about the finished summary. */
export interface Findings {
  /** For each sentence, in printed order. */
  readonly evidence?: readonly Evidence[];
  readonly answered?: boolean;
  readonly anythingNew?: boolean;
  /** Whole sentences, in the reader's words. */
  readonly notes?: readonly string[];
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

/** A reader's judgement of one sentence. */
export interface SentenceLabel {
  /** 3 tells the main event, 2 is worth a place, 1 is minor and 0 is trivia. */
  readonly grade: number;
  /** Shared by the sentences of a cluster that would repeat each other. */
  readonly fact: string | null;
  readonly dangles: boolean;
  readonly superseded: boolean;
}

/** A reader's judgement of one cut. */
export interface CutLabel {
  readonly sentence: number;
  /** The positions of the words that it deletes, ascending. Punctuation is left out. */
  readonly dropped: readonly number[];
  /** `needed`: the rest is true, but the reader has lost something that matters. */
  readonly mark: "welcome" | "acceptable" | "needed" | "ungrammatical" | "unfaithful";
}

/** A cluster, parsed whole, with judgements of some of its sentences and an editor's summary made from them. */
export interface LabelledCluster extends Reading {
  readonly id: string;
  readonly corpus: string;
  readonly sentences: readonly Sentence[];
  /** By sentence id. */
  readonly labels: ReadonlyMap<number, SentenceLabel>;
  /** The editor's sentences, in printed order. */
  readonly briefing: readonly Compression[];
  readonly cuts?: readonly CutLabel[];
}

/** A sentence as a summary prints it. */
export interface Line {
  readonly sentence: RawSentence;
  readonly words: number;
  /** For each token, whether it survives. Absent from a whole sentence. */
  readonly kept?: readonly boolean[];
  /** The tokens in whose place an edit prints something else. Absent until the experts have edited. */
  readonly edited?: ReadonlySet<number>;
}

/** A reader's mark of a whole draft. */
export interface MarkedDraft {
  readonly lines: readonly Line[];
  /** The budget that it was written for. */
  readonly words: number;
  /** From 1 to 5. It compares only with the other drafts of its `sitting`. */
  readonly score: number;
  readonly sitting: string;
  /** By the fault's letter, the positions of the lines that have it. None, if the reader did not say which. */
  readonly faults: Readonly<Record<string, readonly number[]>>;
}

/** A cluster, split but not parsed, with what an editor made of it and what readers made of its drafts. */
export interface EditedCluster extends Reading {
  readonly id: string;
  readonly corpus: string;
  /** The sentences that the editor chose from. */
  readonly offered: readonly RawSentence[];
  /** In printed order, each with the sentences that could have taken its place. */
  readonly briefing: readonly (Line & { readonly alternatives: readonly RawSentence[] })[];
  /** By sentence id. */
  readonly labels: ReadonlyMap<number, SentenceLabel>;
  readonly drafts: readonly MarkedDraft[];
  /** What the default method's experts find in it. Given only where there are drafts. */
  readonly concepts?: readonly Concept[];
}

export interface Examples {
  readonly clusters: readonly ExampleCluster[];
  readonly compressions: readonly Compression[];
  readonly labelled?: readonly LabelledCluster[];
  readonly edited?: readonly EditedCluster[];
}

export interface Trained<Model> {
  /** Plain JSON data. */
  readonly model: Model;
  /** What was measured in training. It goes into the model file's manifest. */
  readonly scores: Readonly<Record<string, number>>;
}

/** What experts and annotators share: a name, a model with its own format, and the annotations that they read. */
export interface Component<Model = unknown> {
  /** Lower-case letters, digits and hyphens. It is the name in flags, scores and the model file. */
  readonly name: string;
  readonly version: string;
  /** One line for a user, which says what it looks after. */
  readonly description?: string;
  /** The model that ships with it. */
  readonly model: Model;
  /** Checks a model that was read from a file, and throws if it is malformed. Needed with `train`. */
  checkModel?(data: unknown): Model;
  /** The format of the models that `train` gives. The default is 1. */
  readonly modelFormat?: number;
  /** Turns a stored model of format `from` into one of the next format. Needed when `modelFormat` is above 1. */
  migrate?(data: unknown, from: number): unknown;
  /** The annotators whose findings it reads with `annotationOf`. */
  readonly needs?: readonly Annotator[];
  /** Set when `train` reads `labelled` clusters in place of reference summaries. */
  readonly learnsFromLabels?: boolean;
  /** Seeded and repeatable. Throws a `MasError` with the code `input` when there is too little data. */
  train?(examples: Examples): Trained<Model>;
}

/** A model that is too large for JSON. Its file is `NAME.bin`, and it is loaded only when `load` is called. */
export interface BinaryModel<Opened> {
  load(): Promise<Opened>;
}

/** Finds something in the input once, for every expert that needs it. */
export interface Annotator<Table = unknown, Model = unknown> extends Component<Model> {
  /** Set when it must run after parsing. `survey` cannot read such an annotation. */
  readonly afterParsing?: boolean;
  /** For a `BinaryModel`: makes one from a user's file, and throws a `MasError` that names `source` if it is damaged. */
  openBinary?(bytes: Uint8Array, source: string): Model;
  /** `parsed` holds the sentences considered, and is empty before parsing. The table is not changed afterwards. */
  annotate(reading: Reading, model: Model, parsed: readonly Sentence[]): Table | Promise<Table>;
}

/**
 * One aspect of a good summary. Each step is optional, changes nothing that it is given, and gives the
 * same answer for the same input. They run in this order: `survey`, `edit`, `advise`, `mend`, `conclude`.
 */
export interface Expert<Model = unknown> extends Component<Model> {
  /** What a good sentence earns on this expert's scale. Its scores are converted to the method's. Without it they are taken as they are. */
  readonly unit?: number;
  /**
   * `others` holds the concepts that other experts have given so far. An expert that answers with `factors` is
   * asked again when there are more, so that its factors reach every concept.
   */
  survey?(reading: Reading, model: Model, others: readonly Concept[]): Survey;
  /** Changes to the wording of the parsed sentences, by sentence id. They are counted before solving. */
  edit?(
    reading: Reading,
    parsed: readonly Sentence[],
    model: Model,
  ): ReadonlyMap<number, readonly TokenEdit[]>;
  /** `surveyed` holds the concepts of every expert's survey, at their weights in the objective. */
  advise?(cluster: Cluster, model: Model, surveyed?: readonly Concept[]): Advice;
  /**
   * Changes that depend on the finished summary, whose sentences come in printed order. If they take it
   * over the budget, the summary is chosen again with fewer words.
   */
  mend?(
    cluster: Cluster,
    summary: readonly Derivation[],
    model: Model,
  ): ReadonlyMap<number, readonly TokenEdit[]>;
  /** `printed` is the finished summary, in order. */
  conclude?(cluster: Cluster, printed: readonly PrintedSentence[], model: Model): Findings;
}

/** Offers the rewrites of a sentence. */
export interface Expander<Model = unknown> extends Component<Model> {
  create(model: Model, reading: Reading): (sentence: Sentence, edits: readonly TokenEdit[]) => Forest;
}

/** Puts the chosen sentences in printed order, as paragraphs. */
export type Orderer = (
  chosen: readonly Derivation[],
  context: {
    readonly cluster: Cluster;
    /** The one that must come first, where an expert scores openers. */
    readonly opener?: Derivation;
    /** The chosen sentences that this one leans on, by the experts' `requires` constraints. */
    readonly contextOf: (derivation: Derivation) => readonly Derivation[];
    /** The weight of the concepts that this one holds. */
    readonly weightOf: (derivation: Derivation) => number;
  },
) => Derivation[][];
