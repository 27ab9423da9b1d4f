import type { Structure } from "./structure.js";
import type { Tree } from "./tree.js";

export interface Document extends Structure {
  /** Unique among the documents of one summary. */
  readonly id: string;
  /** Clean text. A blank line ends a paragraph, and no sentence crosses one. */
  readonly text: string;
  readonly title?: string;
  /** The day of publication, as YYYY-MM-DD. */
  readonly date?: string;
  /** The moment of publication, where the input gives a time of day: ISO 8601, with its offset if it had one. */
  readonly time?: string;
  /** Where it was published: an http or https address. */
  readonly url?: string;
  /** The outlet's name. */
  readonly source?: string;
  /** The folder of its feed in an OPML list. A briefing has a section for each. */
  readonly section?: string;
  /** Who wrote it, or sent it. */
  readonly author?: string;
  /** A BCP 47 code, such as "de". Without it, the language is detected. */
  readonly language?: string;
}

/** `text` is exactly `document.text.slice(start, end)`, in UTF-16 units. It holds no whitespace. */
export interface RawToken {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Token extends RawToken {
  /** A Penn Treebank tag. */
  readonly tag: string;
  /** The dictionary form, in lower case. */
  readonly lemma: string;
}

/** A sentence that is split into tokens but not yet parsed. */
export interface RawSentence {
  /** Its position among all the sentences of one call to `Parser.split`. */
  readonly id: number;
  /** The id of its document. */
  readonly document: string;
  /** Its position in the document, from 0. */
  readonly index: number;
  /** Its paragraph's position in the document, from 0. */
  readonly paragraph: number;
  readonly start: number;
  readonly end: number;
  /** Exactly `document.text.slice(start, end)`. */
  readonly text: string;
  /** At least one. Together they hold every character of `text` but the whitespace. */
  readonly tokens: readonly RawToken[];
}

export interface Sentence extends RawSentence {
  readonly tokens: readonly Token[];
  /** Covers every token. There is no ROOT wrapper: the label is the top phrase's, such as S. */
  readonly tree: Tree;
  /** From 0 to 1: how far the tree can be trusted. A flat fallback tree has 0. */
  readonly confidence: number;
}

/** Splitting is apart from parsing so that a caller can parse only a shortlist. */
export interface Parser {
  split(documents: readonly Document[]): RawSentence[];
  /** One result for each sentence, in order, with the same tokens. */
  parse(sentences: readonly RawSentence[], options?: { readonly signal?: AbortSignal }): Promise<Sentence[]>;
}

/** Prints `text` in place of the tokens from `start` up to `end`, at least one. Empty text deletes them. */
export interface TokenEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly reason: string;
}

/** The scripts that set no spaces between words: Thai, Lao, Burmese, Khmer, kana and Han. */
export const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/;
const RUN = /\S+/g;
let segmenter: Intl.Segmenter | undefined;

/** A word is a whitespace-separated token of printed text or, in an unspaced script, what `Intl.Segmenter` finds. */
export function countWords(text: string): number {
  let count = 0;
  if (!UNSPACED.test(text)) {
    while (RUN.test(text)) count++;
    return count;
  }
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  for (const run of text.match(RUN) ?? []) {
    if (!UNSPACED.test(run)) count++;
    // The segmenter slows with the square of a text's length.
    else
      for (const piece of run.match(/[^。，、]{1,500}/gu) ?? [])
        for (const { isWordLike } of segmenter.segment(piece)) count += Number(isWordLike);
  }
  return count;
}

/** False for punctuation and bare symbols. */
export function isWordlike(text: string): boolean {
  // Most tokens open with a letter from A to Z, which needs no pattern.
  const first = text.charCodeAt(0) | 0x20;
  return (first >= 0x61 && first <= 0x7a) || /[\p{L}\p{N}]/u.test(text);
}
