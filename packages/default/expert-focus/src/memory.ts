import { meanOf } from "@mas/experts";
import type { Content } from "./content.js";

/**
 * What the reader has seen: for each word and each phrase, the share of the known documents that have it. A phrase is
 * two content words with no other between them.
 */
export type Memory = ReadonlyMap<string, number>;

function phrasesOf(words: readonly string[]): string[] {
  return words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

/** `documents` holds the sentences of each known document. */
export function remember(documents: readonly (readonly Content[])[]): Memory {
  const shares = new Map<string, number>();
  for (const sentences of documents) {
    const words = sentences.map((content) => content.flat());
    for (const key of new Set([...words.flat(), ...words.flatMap(phrasesOf)]))
      shares.set(key, (shares.get(key) ?? 0) + 1 / documents.length);
  }
  return shares;
}

/** The share of a sentence's phrases that the reader has seen. */
export function familiarity(content: Content, memory: Memory): number {
  return meanOf(phrasesOf(content.flat()), (phrase) => memory.has(phrase));
}
