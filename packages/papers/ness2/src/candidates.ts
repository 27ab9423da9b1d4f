import {
  countWords,
  type Document,
  isWordlike,
  MasError,
  type PrintedSentence,
  printSentence,
  type RawSentence,
  type Sentence,
} from "@mas/tree";
import type { Candidate } from "./criteria.js";
import { editsOf } from "./edits.js";
import { lemmasOf } from "./lemmas.js";

export interface SentenceCandidate extends Candidate {
  readonly sentence: Sentence;
  readonly printed: PrintedSentence;
}

/** The sentences as they would be printed. Those that do not fit the budget are left out. */
export function candidatesOf(
  parsed: readonly Sentence[],
  documents: readonly Document[],
  budget: number,
): SentenceCandidate[] {
  const dateOf = new Map(documents.map(({ id, date }) => [id, date]));
  const all = parsed.map((sentence) => {
    const printed = printSentence(sentence, editsOf(sentence, dateOf.get(sentence.document)));
    const words = countWords(printed.text);
    return { sentence, printed, words, isFirst: sentence.index === 0, lemmas: lemmasOf(sentence) };
  });
  const fitting = all.filter(({ words }) => words <= budget);
  if (fitting.length > 0) return fitting;
  const shortest = Math.min(...all.map(({ words }) => words));
  throw new MasError(
    "budget",
    `No sentence fits the budget of ${budget}: NESS2 prints whole sentences, and the shortest has ${shortest} words. Allow more words.`,
  );
}

/** False for a heading, a byline or a row of a table. */
export function isStatement({ tokens }: Sentence): boolean {
  return (
    tokens.some(({ tag }) => /^(?:VB|MD)/.test(tag)) &&
    tokens.slice(-3).some(({ text }) => /[.!?…]$/.test(text))
  );
}

/** The same for two sentences that differ in letter case, spacing or punctuation only. */
export function wordingOf({ tokens }: RawSentence): string {
  return tokens.flatMap(({ text }) => (isWordlike(text) ? [text.toLowerCase()] : [])).join(" ");
}
