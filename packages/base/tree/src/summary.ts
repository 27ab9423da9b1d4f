import { countWords, type Document } from "./sentence.js";
import { type Place, placeAt } from "./structure.js";

/** UTF-16 offsets into a document's text: start, then end. */
export type Span = readonly [number, number];

/** A stretch of a document's text, in UTF-16 offsets. A summary sentence's `source` is one. */
export interface Passage {
  readonly document: string;
  readonly start: number;
  readonly end: number;
}

/** A passage that gives another value for something that a summary sentence states, or, with no `value`, says the opposite. */
export interface Conflict extends Passage {
  /** The other value, as the passage words it: "115". */
  readonly value?: string;
  /** Where its number stands in the document. */
  readonly valueSpan?: Span;
  /** What it counts: "dead", "homes destroyed". It is empty for a sum of money or a share. */
  readonly counts?: string;
  /** Where the sentence has several figures, the one from which it differs: "97". */
  readonly against?: string;
  /** Who gives that value, where the passage says: "the regional hospital". */
  readonly speaker?: string;
  /** Set when the passage is older than the value that is printed. */
  readonly superseded?: true;
  /** Set when the printed sentence takes the passage back. */
  readonly withdrawn?: true;
}

/** What the other documents say of a summary sentence's fact. */
export interface Evidence {
  /** Other passages that tell the same fact. */
  readonly support: readonly Passage[];
  readonly conflicts: readonly Conflict[];
  /** How many independent sources tell it, its own among them, out of all. Wire copies count as one. */
  readonly sourceCount: { readonly telling: number; readonly total: number };
}

/** Printed `text` that stands in place of `span`. An empty span is an insertion. */
export interface Edit {
  readonly span: Span;
  readonly text: string;
  readonly reason: string;
  /** For a substitution: the rule that brought the word in, as the sentence's `rules` name it. */
  readonly rule?: string;
}

/** Every word of `text` comes from a `kept` span or from an edit. */
export interface PrintedSentence {
  readonly text: string;
  readonly source: Passage & Place & { readonly text: string };
  /** In printed order. */
  readonly kept: readonly Span[];
  readonly edits: readonly Edit[];
}

export interface SummarySentence extends PrintedSentence, Partial<Evidence> {
  /** Set on the first sentence of each paragraph after the first. */
  readonly startsParagraph?: true;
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

/** One of the drafts that the default method wrote. */
export interface SummaryDraft {
  /** How it was written, such as "an article's opening". */
  readonly kind: string;
  readonly sentences: readonly { readonly text: string; readonly source: Passage }[];
  /** The judge's mark, in points of a five-point scale. It compares only with those of the same summary's drafts. */
  readonly mark: number;
  /** The parts of the mark, by what they stand for. */
  readonly evidence: Readonly<Record<string, number>>;
  readonly isPrinted?: true;
}

/** The kinds of text that the default method tells apart. */
export const KINDS = [
  "news",
  "report",
  "paper",
  "manual",
  "thread",
  "meeting",
  "captions",
  "reviews",
] as const;
export type Kind = (typeof KINDS)[number];

export interface Summary {
  /** The sentences, joined by spaces, with a blank line between paragraphs. */
  readonly text: string;
  readonly words: number;
  readonly method: string;
  /** A BCP 47 code, such as "de". Results of the first release lack it. */
  readonly language?: string;
  /** What the default method took the input for. */
  readonly kind?: Kind;
  /** `optimal`: proved over the sentences considered. `feasible`: the search stopped first, or had to be repeated with fewer words. `heuristic`: a judge or a rule chose it, and nothing is proved. */
  readonly status: "optimal" | "feasible" | "heuristic";
  /** How far the objective may be below the optimum, as a share of the bound. */
  readonly gap: number;
  readonly sentences: readonly SummarySentence[];
  /** The cited documents: those of the sentences, of their support and of their conflicts. */
  readonly documents: readonly Document[];
  /** The main concepts of the input, heaviest first. Empty for a method that has none. */
  readonly concepts: readonly SummaryConcept[];
  /** The best few drafts, the best first, where a judge chose among them. */
  readonly drafts?: readonly SummaryDraft[];
  /** How many sentences the input has, and how many of them the method chose from. */
  readonly sentenceCount: { readonly total: number; readonly considered: number };
  /** What the reader should know about how this summary was made. */
  readonly notes: readonly string[];
  /** Set when the whole input fitted the budget, so that nothing was left out for its score. */
  readonly inputFits?: true;
  /** With a query: false when the sources do not address it. The sentences are then the closest. */
  readonly answered?: boolean;
  /** With known documents: false when nothing is new. */
  readonly anythingNew?: boolean;
}

type Defaulted = "status" | "gap" | "concepts" | "notes";

/** Joins the sentences, counts the words, and keeps only the documents that are cited. By default nothing is proved. */
export function assembleSummary(
  parts: Omit<Summary, "text" | "words" | Defaulted> & Partial<Pick<Summary, Defaulted>>,
): Summary {
  const { method, status = "heuristic", gap = 0, concepts = [], notes = [], answered, anythingNew } = parts;
  const cited = new Set(
    parts.sentences.flatMap(({ source, support = [], conflicts = [] }) =>
      [source, ...support, ...conflicts].map(({ document }) => document),
    ),
  );
  const documents = parts.documents.filter((document) => cited.has(document.id));
  const sentences = parts.sentences.map((sentence) => withPlace(sentence, documents));
  const text = sentences
    .map(({ text, startsParagraph }, at) => (at === 0 ? text : `${startsParagraph ? "\n\n" : " "}${text}`))
    .join("");
  return {
    text,
    words: countWords(text),
    method,
    language: parts.documents[0]?.language ?? "en",
    status,
    gap,
    sentences,
    documents,
    concepts,
    ...(parts.drafts ? { drafts: parts.drafts } : {}),
    sentenceCount: parts.sentenceCount,
    notes,
    ...(parts.inputFits ? { inputFits: true } : {}),
    ...(answered === undefined ? {} : { answered }),
    ...(anythingNew === undefined ? {} : { anythingNew }),
  };
}

function withPlace(sentence: SummarySentence, documents: readonly Document[]): SummarySentence {
  const { source } = sentence;
  const document = documents.find(({ id }) => id === source.document);
  return { ...sentence, source: { ...source, ...placeAt(document ?? {}, source.start) } };
}
