import { meanOf, type Reading, sumOf } from "@mas/experts";
import type { Concept } from "@mas/tree";
import { groups } from "d3-array";
import { type Content, contentReader } from "./content.js";
import { familiarity, type Memory, remember } from "./memory.js";
import { type Question, readQuestions } from "./questions.js";

export const SIGNALS = [
  /** The share of the concept's words that the query has. */
  "asked",
  /** How well its sentences match the query: the best of them, and their mean. */
  "bestMatch",
  "meanMatch",
  /** Whether the known documents have its words in a row, and what share of them do. */
  "seen",
  "oftenSeen",
  /** Whether it has a word that they lack. */
  "newWord",
  /** The mean share of its sentences' phrases that they have. */
  "familiar",
] as const;

/** Each from 0 to 1. */
export type Signals = Readonly<Record<(typeof SIGNALS)[number], number>>;

/** The documents, seen from the query and from what is known. Lists go by sentence id. */
export interface SentenceMatches {
  readonly contents: readonly Content[];
  readonly questions: readonly Question[];
  readonly memory: Memory;
  readonly matches: readonly number[];
  readonly familiarities: readonly number[];
}

export function matchSentences(reading: Reading): SentenceMatches {
  const { sentences, query, known } = reading;
  const contentOf = contentReader(reading);
  const contents = sentences.map(contentOf);
  const questions = readQuestions(query.map(contentOf), contents);
  const memory = remember(groups(known, ({ document }) => document).map(([, own]) => own.map(contentOf)));
  const sums = sentences.map(({ id }) => sumOf(questions, ({ matches }) => matches[id]));
  const best = sums.reduce((a, b) => Math.max(a, b), 0) || 1;
  const familiarities = contents.map((content) => (known.length > 0 ? familiarity(content, memory) : 0));
  return { contents, questions, memory, matches: sums.map((sum) => sum / best), familiarities };
}

/** The concept must have an occurrence. */
export function signalsOf({ occurrences }: Pick<Concept, "occurrences">, matched: SentenceMatches): Signals {
  const { contents, questions, memory, matches, familiarities } = matched;
  const [{ sentence, tokens }] = occurrences;
  const words = tokens.flatMap((token) => contents[sentence][token]);
  const oftenSeen = memory.get(words.slice(0, 2).join(" ")) ?? 0;
  return {
    asked: meanOf(words, (word) => questions.some(({ stems }) => stems.has(word))),
    bestMatch: occurrences.reduce((best, { sentence }) => Math.max(best, matches[sentence]), 0),
    meanMatch: meanOf(occurrences, ({ sentence }) => matches[sentence]),
    seen: Number(oftenSeen > 0),
    oftenSeen,
    newWord: Number(memory.size > 0 && words.some((word) => !memory.has(word))),
    familiar: meanOf(occurrences, ({ sentence }) => familiarities[sentence]),
  };
}
