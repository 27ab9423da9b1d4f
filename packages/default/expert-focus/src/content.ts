import type { Reading } from "@mas/experts";
import { perWord, wordTableOf } from "@mas/text";
import type { RawSentence } from "@mas/tree";

/** For each token, the stems of its content words: none for a stop word or a mark, several for a compound. */
export type Content = readonly (readonly string[])[];

/** Gives the content of a sentence of the documents, the query or the known text. */
export function contentReader(reading: Reading): (sentence: RawSentence) => Content {
  const table = wordTableOf(reading);
  const stemsOf = perWord(({ text, isStop }) => {
    const parts = isStop ? [] : (text.match(/\p{N}[\p{N}.,]*|[\p{L}\p{M}]{2,}/gu) ?? []);
    return parts.map((part) => table.wordOf(part)).flatMap(({ stem, isStop }) => (isStop ? [] : stem));
  });
  return (sentence) => table.wordsIn(sentence).map(stemsOf);
}
