import { termKey } from "@mas/facts";
import { isStopWord, stem } from "@mas/text";
import { dot, vectorOf, type WordVector, type WordVectors } from "./vectors.js";

/** A distinct word. */
export interface Term {
  readonly word: string;
  readonly stem: string;
  /** Shared with the words that news uses in its place. */
  readonly key: string;
  readonly isContent: boolean;
  /** Absent for a number, and for a word that the model lacks. */
  readonly vector?: WordVector;
}

/** Words with a cosine up to the first are unrelated, and from the second on they mean the same. */
const UNRELATED = 0.15;
const SAME = 0.85;

/** The words and numbers of a text, in lower case. A hyphen or an apostrophe parts two words. */
export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{N}+(?:[.,]\p{N}+)*|[\p{L}\p{M}]{2,}/gu) ?? [];
}

/** Most words of one input were in the last one too. Only those with a vector are kept, which bounds the memory. */
const knownTerms = new WeakMap<WordVectors, Map<string, Term>>();

export function termOf(word: string, table: WordVectors): Term {
  const known = knownTerms.get(table)?.get(word);
  if (known) return known;
  const vector = vectorOf(word, table) ?? vectorOf(word.replace(/s$/, ""), table);
  const term = { word, stem: stem(word), key: termKey(word), isContent: !isStopWord(word), vector };
  if (vector) knownTerms.set(table, (knownTerms.get(table) ?? new Map()).set(word, term));
  return term;
}

/** From 0 for unrelated words to 1 for forms of one word. */
export function likeness(a: Term, b: Term): number {
  if (a.stem === b.stem || a.key === b.key) return 1;
  if (!a.vector || !b.vector) return 0;
  const cosine = dot(a.vector.direction, b.vector.direction);
  return Math.max(0, Math.min(1, (cosine - UNRELATED) / (SAME - UNRELATED)));
}

/** How much the word says, about 1 for a common noun. One that the model lacks is most often a name. */
export function weightOf({ vector }: Term): number {
  return vector?.length ?? 1.5;
}
