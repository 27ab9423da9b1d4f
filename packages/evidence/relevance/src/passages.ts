import { remembered } from "@mas/experts";
import { perWord, wordTableOf } from "@mas/text";
import { type Document, placeAt, type RawSentence } from "@mas/tree";
import { type Term, termOf, wordsOf } from "./terms.js";
import { addScaled, normalize, type WordVectors } from "./vectors.js";

/** A sentence, as the ranker reads it. */
export interface Passage {
  readonly sentence: RawSentence;
  /** Its content words, each as its position in `terms` and the position of its token. */
  readonly words: readonly { readonly term: number; readonly token: number }[];
  /** The terms of its heading and its speaker, which it need not repeat. */
  readonly labels: readonly number[];
  /** The terms of its labels and of all its words, stop words too. */
  readonly all: readonly Term[];
}

export interface Directions {
  /** By sentence id, and of length 1. */
  readonly vectors: readonly Float32Array[];
  /** The direction of the whole input. */
  readonly centre: Float32Array;
}

/** The input, indexed once for all the questions. */
export interface Passages {
  readonly terms: readonly Term[];
  /** For each term, the number of sentences that have it. */
  readonly counts: readonly number[];
  /** By sentence id. */
  readonly passages: readonly Passage[];
  /** Worked out at the first call, since only a search for answers needs them. */
  directions(): Directions;
}

export function directionOf(terms: readonly Term[], { dimensions }: WordVectors): Float32Array {
  const sum = new Float32Array(dimensions);
  for (const { vector } of terms) if (vector) addScaled(sum, vector.direction, vector.length);
  return normalize(sum);
}

export function indexPassages(
  sentences: readonly RawSentence[],
  table: WordVectors,
  documents: readonly Document[] = [],
): Passages {
  const byId = new Map(documents.map((document) => [document.id, document]));
  const terms: Term[] = [];
  const counts: number[] = [];
  const positionOf = remembered((word: string) => terms.push(termOf(word, table)) - 1);
  const input = wordTableOf({ sentences });
  const termsIn = perWord(({ text }) => wordsOf(text).map(positionOf));
  const lastSentence: number[] = [];
  const passages = sentences.map((sentence, id): Passage => {
    const { section = "", speaker = "" } = placeAt(byId.get(sentence.document) ?? {}, sentence.start);
    const labels = wordsOf(`${section} ${speaker}`).map(positionOf);
    const all = labels.map((term) => terms[term]);
    const words: { term: number; token: number }[] = [];
    input.wordsIn(sentence).forEach((word, token) => {
      for (const term of termsIn(word)) {
        if (lastSentence[term] !== id) counts[term] = (counts[term] ?? 0) + 1;
        lastSentence[term] = id;
        all.push(terms[term]);
        if (terms[term].isContent) words.push({ term, token });
      }
    });
    return { sentence, words, labels, all };
  });
  const directions = remembered<void, Directions>(() => {
    const vectors = passages.map(({ all }) => directionOf(all, table));
    const centre = new Float32Array(table.dimensions);
    for (const vector of vectors) addScaled(centre, vector, 1);
    return { vectors, centre: normalize(centre) };
  });
  return { terms, counts, passages, directions };
}

/** Joins two words that the input writes only as one: "La Fave" becomes "LaFave". */
export function spelledAsIn({ terms }: Passages, text: string): string {
  const known = new Set(terms.map(({ word }) => word));
  const has = (word: string): boolean => known.has(word.toLowerCase());
  return text.replace(/(?<!\p{L})(\p{L}{2,})[ -](?=(\p{L}{2,}))/gu, (whole, first, second) =>
    has(first + second) && !(has(first) && has(second)) ? first : whole,
  );
}
