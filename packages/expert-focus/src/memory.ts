import type { RawSentence } from "@mas/tree";
import { type Content, contentOf, shareOf } from "./content.js";

/** What the reader has seen. A phrase is two content words with no other between them. */
export interface Memory {
  /** For each word and each phrase, the share of the known documents that have it. */
  readonly shares: ReadonlyMap<string, number>;
  /** The phrases of the known sentences that have a negation. */
  readonly denied: ReadonlySet<string>;
}

/** A sentence with no new word is a repeat when this share of its phrases is known. */
const REPEATED_SHARE = 0.7;
const NEGATION = /\b(?:no|not|never|cannot)\b|n['’]t\b/i;

export function phrasesOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

export function remember(known: readonly RawSentence[]): Memory {
  const byDocument = new Map<string, Set<string>>();
  const denied = new Set<string>();
  for (const [at, content] of contentOf(known).entries()) {
    const { document, text } = known[at];
    const words = content.flat();
    const phrases = phrasesOf(words);
    const seen = byDocument.get(document) ?? new Set();
    byDocument.set(document, seen);
    for (const key of [...words, ...phrases]) seen.add(key);
    if (NEGATION.test(text)) for (const phrase of phrases) denied.add(phrase);
  }
  const shares = new Map<string, number>();
  for (const seen of byDocument.values()) {
    for (const key of seen) shares.set(key, (shares.get(key) ?? 0) + 1 / byDocument.size);
  }
  return { shares, denied };
}

/** The share of a sentence's phrases that the reader has seen. */
export function familiarity(content: Content, { shares }: Memory): number {
  return shareOf(phrasesOf(content.flat()), (phrase) => shares.has(phrase));
}

/** One changed word, figure or negation can be the whole of the news, so any of them makes a sentence new. */
export function isRepeat({ text }: RawSentence, content: Content, memory: Memory): boolean {
  if (familiarity(content, memory) < REPEATED_SHARE) return false;
  const { shares, denied } = memory;
  const words = content.flat();
  const phrases = phrasesOf(words);
  const wasDenied = shareOf(phrases, (phrase) => denied.has(phrase)) >= REPEATED_SHARE;
  return (
    wasDenied === NEGATION.test(text) &&
    words.every((word) => shares.has(word)) &&
    phrases.every((phrase) => shares.has(phrase) || !/\d/.test(phrase))
  );
}
