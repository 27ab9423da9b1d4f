import type { Evidence, Passage, PrintedSentence, Sentence } from "@mas/tree";

/** What the input says more than once, and what it has taken back. Each answer is worked out when it is first asked for. */
export interface Facts {
  /** How many independent sources the input has. */
  readonly sourceCount: number;
  /** Any sentence, by its id, compared with all the others. */
  of(sentence: number): SentenceFacts;
  /** For each clause of the sentence, the chance that the known sentences imply it. Cheaper than `of`. */
  knownOf(sentence: number): KnownFacts;
  /** The pairs among these sentences that may tell one fact, each once. */
  repeatsAmong(sentences: readonly number[]): Repeat[];
  /** The quantities that several sources give near their start: those of most sources first. */
  mainQuantities(): readonly Quantity[];
  /** The sentences that take back what other sentences, or the known ones, have said. */
  withdrawals(): readonly Withdrawal[];
  /** The figures of the known sentences that the input has surely revised. */
  changes(): readonly Change[];
  /**
   * What the other sources say of a summary's sentence. Only the words that it kept count. Give the parse of its
   * source if you have it: knowing the main verb makes support surer.
   */
  evidenceFor(printed: PrintedSentence, parsed?: Sentence): Evidence;
}

export interface Withdrawal {
  readonly sentence: number;
  /** Its token that says so, such as "retracted". */
  readonly token: number;
  /** The sentence beside it, if only that one says what is withdrawn. */
  readonly context?: number;
  /** The sentences that make the claim, in the input or among the known ones. */
  readonly withdrawn: readonly Passage[];
  /** Whether the claim is known, or opens an article: whether a reader is likely to have met it. */
  readonly isProminent: boolean;
}

export interface Change {
  /** "dead", "homes destroyed" or "products". It is empty for a sum of money or a share. */
  readonly counts: string;
  /** The sentence that gives each value, and the value as it is worded. */
  readonly before: Passage & { readonly value: string };
  readonly after: Passage & { readonly value: string };
}

/** The tokens of a sentence from `start` up to `end`. */
export interface Stretch {
  readonly sentence: number;
  readonly start: number;
  readonly end: number;
}

export interface SentenceFacts {
  /** In order. They cover every token. */
  readonly clauses: readonly Clause[];
  readonly figures: readonly Figure[];
  /** The sentences most like it, with the chance that each would repeat it, best first. */
  readonly same: readonly { readonly sentence: number; readonly chance: number }[];
  /** How many independent sources tell it, its own among them: the expected number, up to 11. */
  readonly sources: number;
  /** The chance that a later report has overtaken some of it. */
  readonly superseded: number;
  /** The sentence that withdraws it, or that says the opposite in a later report. */
  readonly takenBackBy: number | undefined;
  /** The share of its content that the known sentences have told. */
  readonly known: number;
}

export interface Clause extends Stretch {
  /** It only says who said the rest: "police said". */
  readonly isAttribution: boolean;
  readonly sources: number;
  readonly superseded: number;
  /** The chance that the known sentences imply it. It is 0 if it has a figure that they lack. */
  readonly known: number;
}

export interface KnownFacts {
  /** The clauses that tell something, which leaves out attributions. */
  readonly clauses: readonly (Stretch & { readonly known: number })[];
  /** The share of the sentence's content that is known. */
  readonly known: number;
  /** The chance that it says the opposite of what is known. */
  readonly reverses: number;
}

/** Its tokens are those of the number alone. */
export interface Figure extends Stretch {
  /** As it is worded: "at least 36". */
  readonly text: string;
  /** The least value that the wording allows. */
  readonly value: number;
  /** A noun's stem, an outcome, or both: "dead", "build destroyed". */
  readonly counts: string;
  /** It is given as a value that no longer holds: "fell from 115". */
  readonly isFormer: boolean;
  /** The chance that a newer value has replaced it. */
  readonly stale: number;
  /** The chance that it is an early count, which a higher one of the same time or a more exact later one has passed. */
  readonly passed: number;
  /** What the other articles give for the same quantity, one at most from each. */
  readonly reports: readonly FigureReport[];
}

export interface FigureReport extends Stretch {
  readonly value: number;
  readonly agrees: boolean;
  readonly age: "older" | "same" | "newer";
  /** That it is the same quantity. */
  readonly chance: number;
}

export interface Quantity {
  /** The figures that give its latest value, the best attested first. */
  readonly latest: readonly Figure[];
  /** How many independent sources give any value for it. */
  readonly sources: number;
  /** Whether it has had another value. */
  readonly hasChanged: boolean;
  /** Whether it counts victims or losses. */
  readonly isToll: boolean;
}

export interface Repeat {
  readonly sentences: readonly [number, number];
  /** That the two would repeat each other. */
  readonly chance: number;
  /** The clauses that may tell one fact, in the order of `sentences`. */
  readonly clauses: readonly { readonly pair: readonly [Stretch, Stretch]; readonly chance: number }[];
}
