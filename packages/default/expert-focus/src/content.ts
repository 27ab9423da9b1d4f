import { isStopWord, stem } from "@mas/text";
import type { RawSentence } from "@mas/tree";

/** For each token, the stems of its content words: none for a stop word or a mark, several for a compound. */
export type Content = readonly (readonly string[])[];

export function contentOf(sentences: readonly RawSentence[]): Content[] {
  const known = new Map<string, string[]>();
  const stemsOf = (token: string): string[] => {
    const words = isStopWord(token) ? [] : (token.match(/\p{N}[\p{N}.,]*|[\p{L}\p{M}]{2,}/gu) ?? []);
    const stems = words.filter((word) => !isStopWord(word)).map(stem);
    known.set(token, stems);
    return stems;
  };
  return sentences.map(({ tokens }) => tokens.map(({ text }) => known.get(text) ?? stemsOf(text)));
}

export function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(holds).length / items.length;
}
