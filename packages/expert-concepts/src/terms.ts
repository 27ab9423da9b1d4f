import { isStopWord, stem } from "@mas/text";
import type { RawSentence } from "@mas/tree";

/** A sentence as numbered terms. Pair `n` is made of the words `n` and `n + 1`. */
export interface Line {
  readonly sentence: RawSentence;
  readonly words: readonly number[];
  readonly pairs: readonly number[];
  /** For each word, the position of its token. */
  readonly tokens: readonly number[];
}

export interface Word {
  readonly stem: string;
  readonly isStop: boolean;
}

export type Pair = readonly [left: number, right: number];

/** What may become a concept: each word, and each two words in a row, whatever punctuation is between. */
export interface Terms {
  readonly lines: readonly Line[];
  readonly words: readonly Word[];
  readonly pairs: readonly Pair[];
}

export type Kind = "words" | "pairs";

/** More than the words of any input, so that two words' numbers make one key. */
const PAIR_BASE = 2 ** 26;

/** A compound comes apart, so that "15-year-old" matches "15 years old". */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

export function readTerms(sentences: readonly RawSentence[]): Terms {
  const words: Word[] = [];
  const pairs: Pair[] = [];
  const byToken = new Map<string, number[]>();
  const byStem = new Map<string, number>();
  const byWords = new Map<number, number>();

  const numberWord = (text: string, token: string): number => {
    const key = stem(text);
    if (!byStem.has(key)) {
      byStem.set(key, words.length);
      words.push({ stem: key, isStop: isStopWord(text) || isStopWord(token) });
    }
    return byStem.get(key) as number;
  };
  const numberToken = (token: string): number[] => {
    const found = wordsIn(token).map((text) => numberWord(text, token));
    byToken.set(token, found);
    return found;
  };
  const numberPair = (left: number, right: number): number => {
    const key = left * PAIR_BASE + right;
    const found = byWords.get(key);
    if (found !== undefined) return found;
    byWords.set(key, pairs.length);
    return pairs.push([left, right]) - 1;
  };

  const lines = sentences.map((sentence): Line => {
    const line = { sentence, words: [] as number[], pairs: [] as number[], tokens: [] as number[] };
    sentence.tokens.forEach(({ text }, token) => {
      for (const word of byToken.get(text) ?? numberToken(text)) {
        if (line.words.length > 0) line.pairs.push(numberPair(line.words[line.words.length - 1], word));
        line.words.push(word);
        line.tokens.push(token);
      }
    });
    return line;
  });
  return { lines, words, pairs };
}

/** Each term's stems, with a space between two. Keys are the same from one input to the next. */
export function keysOf({ words, pairs }: Terms, kind: Kind): string[] {
  return kind === "words"
    ? words.map((word) => word.stem)
    : pairs.map(([left, right]) => `${words[left].stem} ${words[right].stem}`);
}

/** The keys of the words and pairs in a text. */
export function keysIn(text: string): Set<string> {
  const stems = wordsIn(text).map(stem);
  return new Set([...stems, ...stems.slice(1).map((right, at) => `${stems[at]} ${right}`)]);
}
