import type { Document } from "@mas/tree";
import file from "../models/frequencies.json" with { type: "json" };
import { sharesOf } from "./frequencies.js";
import { StemIndex } from "./terms.js";

/** Sparse, of length 1, with the heaviest term first. A text with no content word has no terms. */
export interface Vector {
  readonly terms: Int32Array;
  readonly weights: Float32Array;
}

/** The sum of some vectors, by term. */
export type Sum = Map<number, number>;

export interface Space {
  /** One for each document, in order. */
  readonly vectors: readonly Vector[];
  /** Places another text, such as a headline, among the same terms. */
  vectorOf(text: string, language?: string): Vector;
}

/** About 1,000 words. An article has said what it is about by then. */
const READ_CHARACTERS = 6000;
const MAX_TERMS = 120;
const TITLE_WEIGHT = 3;
/** The first word counts as much as one in the title, and the excess fades over this many words. */
const LEAD_WORDS = 80;
const COUNT_POWER = 0.85;
const NUMBER_WEIGHT = 0.5;
/** The shipped frequencies count as this many documents, so that a small input too knows its common words. */
const PRIOR_DOCUMENTS = 50;
const RAREST_SHARE = 0.003;

let shippedShares: ReadonlyMap<string, number> | undefined;

/** TF-IDF vectors of stems. */
export function spaceOf(documents: readonly Document[], characters = READ_CHARACTERS): Space {
  shippedShares ??= sharesOf(file.model);
  const shares = shippedShares;
  const stemIndex = new StemIndex();
  const holders: number[] = [];
  const rarities: number[] = [];

  function countTerms(title: string, text: string, language?: string): Vector {
    const counts: Sum = new Map();
    const count = (term: number, weight: number): void => {
      if (term >= 0) counts.set(term, (counts.get(term) ?? 0) + weight);
    };
    for (const term of stemIndex.termsOf(title.slice(0, characters), language)) count(term, TITLE_WEIGHT);
    stemIndex.termsOf(text.slice(0, characters), language).forEach((term, at) => {
      count(term, 1 + (TITLE_WEIGHT - 1) * Math.exp(-at / LEAD_WORDS));
    });
    return { terms: Int32Array.from(counts.keys()), weights: Float32Array.from(counts.values()) };
  }

  function rarityOf(term: number): number {
    const stem = stemIndex.stems[term];
    const prior = PRIOR_DOCUMENTS * Math.max(shares.get(stem) ?? 0, RAREST_SHARE);
    const rarity = Math.log((documents.length + PRIOR_DOCUMENTS) / ((holders[term] ?? 0) + prior));
    return /^\d/.test(stem) ? NUMBER_WEIGHT * rarity : rarity;
  }

  function weigh({ terms, weights: counts }: Vector): Vector {
    const weights = counts.map((count, at) => {
      rarities[terms[at]] ??= rarityOf(terms[at]);
      return count ** COUNT_POWER * rarities[terms[at]];
    });
    const heaviest = [...terms.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, MAX_TERMS);
    const length = Math.hypot(...heaviest.map((at) => weights[at]));
    return {
      terms: new Int32Array(heaviest.map((at) => terms[at])),
      weights: new Float32Array(heaviest.map((at) => weights[at] / length)),
    };
  }

  const counted = documents.map(({ title = "", text, language }) => countTerms(title, text, language));
  for (const { terms } of counted) for (const term of terms) holders[term] = (holders[term] ?? 0) + 1;
  return { vectors: counted.map(weigh), vectorOf: (text, language) => weigh(countTerms("", text, language)) };
}

export function sumOf(vectors: readonly Vector[]): Sum {
  const sum: Sum = new Map();
  for (const { terms, weights } of vectors)
    for (let at = 0; at < terms.length; at++) sum.set(terms[at], (sum.get(terms[at]) ?? 0) + weights[at]);
  return sum;
}

export function dot({ terms, weights }: Vector, sum: Sum): number {
  let product = 0;
  for (let at = 0; at < terms.length; at++) product += weights[at] * (sum.get(terms[at]) ?? 0);
  return product;
}
