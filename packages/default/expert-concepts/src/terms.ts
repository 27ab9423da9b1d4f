import { isSpeechVerb, isStopWord, quotedTokens, speechKind, stem } from "@mas/text";
import type { RawSentence } from "@mas/tree";
import { IntegerList, PairNumbering } from "./numbering.js";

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
  readonly traitsAt: Int32Array;
}

export const QUOTED = 1;
export const CAPITALIZED = 2;
const NO_PAIR = -1;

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

export function readTerms(sentences: readonly RawSentence[]): Terms {
  const words: Word[] = [];
  const pairs = new PairNumbering();
  const types = new Map<string, TokenType>();
  const byStem = new Map<string, number>();
  const [wordAt, pairAt, tokenAt, traitsAt] = [0, 0, 0, 0].map(() => new IntegerList());

  const numberWord = (text: string, token: string): number => {
    const key = stem(text);
    if (!byStem.has(key)) {
      byStem.set(key, words.length);
      words.push({ stem: key, isStop: isStopWord(text) || isStopWord(token) });
    }
    return byStem.get(key) as number;
  };
  const addType = (token: string): TokenType => {
    const type = {
      words: wordsIn(token).map((text) => numberWord(text, token)),
      traits: /^\p{Lu}/u.test(token) ? CAPITALIZED : 0,
      isSaying: isSpeechVerb(token) && speechKind(token) === "saying",
    };
    types.set(token, type);
    return type;
  };

  const lines = sentences.map((sentence): Line => {
    const { tokens } = sentence;
    const quoted = quotedTokens(sentence);
    const start = wordAt.length;
    let isAttributed = false;
    for (let token = 0; token < tokens.length; token++) {
      const type = types.get(tokens[token].text) ?? addType(tokens[token].text);
      isAttributed ||= type.isSaying;
      for (let part = 0; part < type.words.length; part++) {
        if (wordAt.length > start)
          pairAt.push(pairs.numberOf(wordAt.at(wordAt.length - 1), type.words[part]));
        wordAt.push(type.words[part]);
        tokenAt.push(token);
        traitsAt.push(type.traits | (quoted[token] ? QUOTED : 0));
      }
    }
    if (wordAt.length > start) pairAt.push(NO_PAIR);
    return { sentence, start, end: wordAt.length, isAttributed };
  });
  return {
    lines,
    words,
    lefts: pairs.lefts.toArray(),
    rights: pairs.rights.toArray(),
    termAt: { words: wordAt.toArray(), pairs: pairAt.toArray() },
    tokenAt: tokenAt.toArray(),
    traitsAt: traitsAt.toArray(),
  };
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

export function keysOf(terms: Terms, kind: Kind, from = 0, to: number = countOf(terms, kind)): string[] {
  const keys: string[] = [];
  for (let term = from; term < to; term++) keys.push(keyOf(terms, kind, term));
  return keys;
}

/** The keys of the words and pairs in a text. */
export function keysIn(text: string): Set<string> {
  const stems = wordsIn(text).map(stem);
  return new Set([...stems, ...stems.slice(1).map((right, at) => `${stems[at]} ${right}`)]);
}
