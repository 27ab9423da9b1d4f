import type { Reading } from "@mas/experts";
import { isSpeechVerb, perWord, quotedTokens, speechKind, stem, wordTableOf } from "@mas/text";
import type { RawSentence } from "@mas/tree";
import { numberPairs } from "./numbering.js";

/** A sentence, whose words have the places from `start` up to `end`. Places run on through the whole input. */
export interface Line {
  readonly sentence: RawSentence;
  readonly start: number;
  readonly end: number;
  /** Whether it has a verb of saying. */
  readonly isAttributed: boolean;
}

export interface Word {
  readonly stem: string;
  readonly isStop: boolean;
}

export type Kind = "words" | "pairs";

/** What may become a concept: each word, and each two words in a row, whatever punctuation is between. */
export interface Terms {
  readonly lines: readonly Line[];
  readonly words: readonly Word[];
  /** By pair: its two words. */
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
  /** By place: the word, and the pair that it starts. */
  readonly termAt: Readonly<Record<Kind, Int32Array>>;
  /** By place: the position of its token in the sentence. */
  readonly tokenAt: Int32Array;
  /** By place: `QUOTED` and `CAPITALIZED`, as bits. */
  readonly traitsAt: Uint8Array;
}

export const QUOTED = 1;
export const CAPITALIZED = 2;

/** What equal tokens share. */
interface TokenType {
  readonly words: readonly number[];
  readonly traits: number;
  readonly isSaying: boolean;
}

/** A compound comes apart, so that "15-year-old" matches "15 years old". */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

export function readTerms(reading: Reading): Terms {
  const table = wordTableOf(reading);
  const words: Word[] = [];
  const byStem = new Map<number, number>();
  const typeOf = perWord((token): TokenType => {
    const parts = wordsIn(token.text).map((text) => table.wordOf(text));
    for (const { stem, stemId, isStop } of parts)
      if (!byStem.has(stemId)) byStem.set(stemId, words.push({ stem, isStop: isStop || token.isStop }) - 1);
    return {
      words: parts.map(({ stemId }) => byStem.get(stemId) as number),
      traits: /^\p{Lu}/u.test(token.text) ? CAPITALIZED : 0,
      isSaying: isSpeechVerb(token.text) && speechKind(token.text) === "saying",
    };
  });
  let places = 0;
  for (const sentence of reading.sentences)
    for (const token of table.wordsIn(sentence)) places += typeOf(token).words.length;

  const [wordAt, tokenAt, traitsAt] = [
    new Int32Array(places),
    new Int32Array(places),
    new Uint8Array(places),
  ];
  let place = 0;
  const lines = reading.sentences.map((sentence): Line => {
    const tokens = table.wordsIn(sentence);
    const quoted = quotedTokens(sentence);
    const start = place;
    let isAttributed = false;
    for (let token = 0; token < tokens.length; token++) {
      const type = typeOf(tokens[token]);
      isAttributed ||= type.isSaying;
      for (let part = 0; part < type.words.length; part++, place++) {
        wordAt[place] = type.words[part];
        tokenAt[place] = token;
        traitsAt[place] = type.traits | (quoted[token] ? QUOTED : 0);
      }
    }
    return { sentence, start, end: place, isAttributed };
  });
  const { lefts, rights, pairAt } = numberPairs(lines, wordAt);
  return { lines, words, lefts, rights, termAt: { words: wordAt, pairs: pairAt }, tokenAt, traitsAt };
}

export function countOf({ words, lefts }: Terms, kind: Kind): number {
  return kind === "words" ? words.length : lefts.length;
}

/** The place after the last at which a term of this kind starts. */
export function endOf({ end }: Line, kind: Kind): number {
  return kind === "words" ? end : end - 1;
}

/** A term's stems, with a space between two. Keys are the same from one input to the next. */
export function keyOf({ words, lefts, rights }: Terms, kind: Kind, term: number): string {
  return kind === "words" ? words[term].stem : `${words[lefts[term]].stem} ${words[rights[term]].stem}`;
}

export function keysOf(terms: Terms, kind: Kind): string[] {
  return Array.from({ length: countOf(terms, kind) }, (_, term) => keyOf(terms, kind, term));
}

/** The keys of the words and pairs in a text. */
export function keysIn(text: string): Set<string> {
  const stems = wordsIn(text).map(stem);
  return new Set([...stems, ...stems.slice(1).map((right, at) => `${stems[at]} ${right}`)]);
}
