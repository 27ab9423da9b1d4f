import type { RawSentence } from "@mas/tree";
import { type Content, contentOf, shareOf } from "./content.js";

/** What the reader has seen. A phrase is two content words with no other between them. */
export interface Memory {
  /** For each word and each phrase, the share of the known documents that have it. */
  readonly shares: ReadonlyMap<string, number>;
}

function phrasesOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

export function remember(known: readonly RawSentence[]): Memory {
  const byDocument = new Map<string, Set<string>>();
  for (const [at, content] of contentOf(known).entries()) {
    const { document } = known[at];
    const words = content.flat();
    const phrases = phrasesOf(words);
    const seen = byDocument.get(document) ?? new Set();
    byDocument.set(document, seen);
    for (const key of [...words, ...phrases]) seen.add(key);
  }
  const shares = new Map<string, number>();
  for (const seen of byDocument.values()) {
    for (const key of seen) shares.set(key, (shares.get(key) ?? 0) + 1 / byDocument.size);
  }
  return { shares };
}

/** The share of a sentence's phrases that the reader has seen. */
export function familiarity(content: Content, { shares }: Memory): number {
  return shareOf(phrasesOf(content.flat()), (phrase) => shares.has(phrase));
}
