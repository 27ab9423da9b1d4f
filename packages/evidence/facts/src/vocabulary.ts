import { type Annotator, annotationOf, type Reading } from "@mas/experts";
import { isStopWord, stem } from "@mas/text";
import { isWordlike, type RawToken } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { copies } from "./copies.js";

/** How widely the sources use a word. Each is a share of the independent sources, from 0 to 1. */
export interface Usage {
  readonly anywhere: number;
  /** In the first three sentences or the title. */
  readonly early: number;
  readonly inLead: number;
}

export interface Vocabulary {
  /** The usage of a word, by its stem. Given a document, it counts only the other sources. */
  usageOf(word: string, besides?: string): Usage;
}

const EARLY_SENTENCES = 3;
/** The parts of a source, and how many they are. */
const [LEAD, EARLY, REST, PARTS] = [0, 1, 2, 3];
const NO_WORD = -1;
const UNUSED: Usage = { anywhere: 0, early: 0, inLead: 0 };

/** Shows which words many sources use, and which are peculiar to one article. */
export const vocabulary: Annotator<Vocabulary, null> = {
  name: "vocabulary",
  version: manifest.version,
  description: "Counts the sources that use each word, and how early they use it.",
  model: null,
  needs: [copies],
  annotate: countWords,
};

/** The stems of the words that are not stop words. */
export function contentStems(tokens: readonly Pick<RawToken, "text">[]): string[] {
  const stems: string[] = [];
  for (let at = 0; at < tokens.length; at++)
    if (isContent(tokens[at].text)) stems.push(stem(tokens[at].text));
  return stems;
}

function isContent(token: string): boolean {
  return isWordlike(token) && !isStopWord(token);
}

function countWords(reading: Reading): Vocabulary {
  const { sources, sourceOf } = annotationOf(reading, copies);
  const numbers = new Map<string, number>();
  const byToken = new Map<string, number>();
  const numberToken = (token: string): number => {
    const key = isContent(token) ? stem(token) : undefined;
    if (key !== undefined && !numbers.has(key)) numbers.set(key, numbers.size);
    const word = key === undefined ? NO_WORD : (numbers.get(key) as number);
    byToken.set(token, word);
    return word;
  };
  // For each word, by its number: how many sources have it in each part. A word counts in the later parts too.
  const counts: number[] = [];
  const lastSource: number[] = [];
  // For each source, in order: `PARTS` times each word's number, plus the first part that has it.
  const firstUses = sources.map(({ document, sentences }, source) => {
    const uses: number[] = [];
    const note = (tokens: readonly Pick<RawToken, "text">[], part: number): void => {
      for (let at = 0; at < tokens.length; at++) {
        const word = byToken.get(tokens[at].text) ?? numberToken(tokens[at].text);
        if (word === NO_WORD || lastSource[word] === source) continue;
        if (word === lastSource.length) counts.push(0, 0, 0);
        lastSource[word] = source;
        uses.push(PARTS * word + part);
        for (let later = part; later < PARTS; later++) counts[PARTS * word + later]++;
      }
    };
    const title = (document.title?.match(/[\p{L}\p{N}]+/gu) ?? []).map((text) => ({ text }));
    for (const [at, { tokens }] of sentences.entries()) {
      note(tokens, at === 0 ? LEAD : at < EARLY_SENTENCES ? EARLY : REST);
      if (at === 0) note(title, EARLY);
    }
    return new Int32Array(uses).sort();
  });
  return {
    usageOf(key, besides) {
      const word = numbers.get(key);
      if (word === undefined) return UNUSED;
      const own =
        sources.length > 1 && besides !== undefined ? firstUses[sourceOf.get(besides) ?? -1] : undefined;
      const first = own ? firstPart(own, word) : PARTS;
      const total = Math.max(1, sources.length - (own ? 1 : 0));
      return {
        anywhere: (counts[PARTS * word + REST] - Number(first <= REST)) / total,
        early: (counts[PARTS * word + EARLY] - Number(first <= EARLY)) / total,
        inLead: (counts[PARTS * word + LEAD] - Number(first <= LEAD)) / total,
      };
    },
  };
}

/** `PARTS` or more, if the source lacks the word. */
function firstPart(uses: Int32Array, word: number): number {
  let low = 0;
  for (let high = uses.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (uses[middle] < PARTS * word) low = middle + 1;
    else high = middle;
  }
  return low < uses.length ? uses[low] - PARTS * word : PARTS;
}
