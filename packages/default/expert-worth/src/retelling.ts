import type { Profile } from "./profile.js";

export const PAIR_MEASURES = [
  "shared",
  "shareOfShorter",
  "shareOfLonger",
  "sharedRarity",
  "sharedEarly",
  "sharedBigrams",
  "sharedNumbers",
  "sharedNames",
  "sharedOthers",
  "sharedAtFront",
  "sameDocument",
  "daysApart",
  "lesserIndex",
  "greaterIndex",
  "lesserProminence",
  "lesserOpener",
  "lesserLength",
] as const;

/** A word this many content words into its sentence counts half. */
const HALF_WEIGHT_WORDS = 6;

/** What two lines have in common, in the order of `PAIR_MEASURES`. */
export function measurePair(a: Profile, b: Profile): number[] {
  let [shared, rarity, early, bigrams, numbers, names, atFront] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < a.words.length; at++) {
    const other = b.stems.indexOf(a.stems[at]);
    if (other < 0) continue;
    const word = a.words[at];
    const place = Math.max(at, other);
    shared++;
    rarity += 1 / word.uses;
    early += word.early;
    bigrams += +(b.words[other].previous === word.previous);
    numbers += +word.isNumber;
    names += +word.isName;
    atFront += 1 / (1 + (place / HALF_WEIGHT_WORDS) ** 2);
  }
  const shorter = Math.min(a.words.length, b.words.length);
  return [
    shared,
    shared / Math.max(1, shorter),
    shared / Math.max(1, a.words.length, b.words.length),
    rarity,
    early,
    bigrams,
    numbers,
    names,
    shared - names - numbers,
    atFront,
    +(a.sentence.document === b.sentence.document),
    Math.abs(a.measures.daysAfterFirst - b.measures.daysAfterFirst),
    Math.min(a.sentence.index, b.sentence.index),
    Math.max(a.sentence.index, b.sentence.index),
    Math.min(a.measures.relativeProminence, b.measures.relativeProminence),
    Math.min(a.chances.opener, b.chances.opener),
    shorter,
  ];
}
