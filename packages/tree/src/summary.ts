import { countWords, type Document } from "./sentence.js";

/** UTF-16 offsets into a document's text: start, then end. */
export type Span = readonly [number, number];

/** Printed `text` that stands in place of `span`. An empty span is an insertion. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
  readonly reason: string;
}

/** Every word of `text` comes from a `kept` span or from an edit. */
export interface PrintedSentence {
  readonly text: string;
  readonly source: {
    readonly document: string;
    readonly start: number;
    readonly end: number;
    readonly text: string;
  };
  /** In printed order. */
  readonly kept: readonly Span[];
  readonly edits: readonly Edit[];
}

export interface SummarySentence extends PrintedSentence {
  /** The rewrite rules applied. */
  readonly rules: readonly string[];
  /** What each expert, or each NESS2 criterion, gives this sentence. */
  readonly scores: Readonly<Record<string, number>>;
}

export interface SummaryConcept {
  readonly text: string;
  readonly weight: number;
  readonly covered: boolean;
}

export interface Summary {
  /** The sentences, joined by spaces. */
  readonly text: string;
  readonly words: number;
  readonly method: string;
  /** `optimal`: proved over the sentences considered. `feasible`: the search stopped first. `heuristic`: no solver. */
  readonly status: "optimal" | "feasible" | "heuristic";
  /** How far the objective may be below the optimum, as a share of the bound. */
  readonly gap: number;
  readonly sentences: readonly SummarySentence[];
  /** The cited documents. */
  readonly documents: readonly Document[];
  /** The main concepts of the input, heaviest first. Empty for a method that has none. */
  readonly concepts: readonly SummaryConcept[];
  /** How many sentences the input has, and how many of them the method chose from. */
  readonly sentenceCount: { readonly total: number; readonly considered: number };
  /** What the reader should know about how this summary was made, such as a ban that was lifted. */
  readonly notes: readonly string[];
}

/** Joins the sentences, counts the words, and keeps only the documents that are cited. */
export function assembleSummary(
  parts: Omit<Summary, "text" | "words" | "concepts" | "notes"> &
    Partial<Pick<Summary, "concepts" | "notes">>,
): Summary {
  const { method, status, gap, sentences, sentenceCount, concepts = [], notes = [] } = parts;
  const text = sentences.map((sentence) => sentence.text).join(" ");
  const cited = new Set(sentences.map((sentence) => sentence.source.document));
  const documents = parts.documents.filter((document) => cited.has(document.id));
  const words = countWords(text);
  return { text, words, method, status, gap, sentences, documents, concepts, sentenceCount, notes };
}
