import { MasError } from "@mas/tree";
import { MAX_WORDS, type PrepareOptions } from "./options.js";

/** What a summary may not exceed. */
export interface Limits {
  readonly words: number;
  readonly sentences?: number;
}

export const DEFAULT_WORDS = 100;
/** A budget in sentences is taken to mean about this many words for each. */
const WORDS_PER_SENTENCE = 28;

/** The length that the experts plan for. */
export function plannedWords({ words, sentences }: PrepareOptions): number {
  if (sentences === undefined) return words ?? DEFAULT_WORDS;
  return Math.min(words ?? MAX_WORDS, WORDS_PER_SENTENCE * sentences);
}

export function limitsOf({ words, sentences }: PrepareOptions, planned: number): Limits {
  return sentences === undefined ? { words: planned } : { words: words ?? MAX_WORDS, sentences };
}

/** "1 word", "2 words". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function nothingFits(words: number): MasError {
  return new MasError("budget", `No sentence fits in ${counted(words, "word")}. Allow more words.`);
}
