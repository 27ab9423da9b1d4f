import { stem } from "@mas/text";

/** A logistic model: a weight for each feature. Every example has the feature "", whose weight is the bias. */
export type Weights = Readonly<Record<string, number>>;

export function logOdds(weights: Weights, features: readonly string[]): number {
  return features.reduce((sum, feature) => sum + (Object.hasOwn(weights, feature) ? weights[feature] : 0), 0);
}

/** A word as captions would give it, with every number alike. */
export function plainWord(word: string): string {
  return word
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[^\p{L}\d']/gu, "")
    .replace(/\d+/g, "0");
}

/** Each word's commonest part of speech. That of a rare word is found under its last two letters. */
export type Tags = Readonly<Record<string, string>>;

export function tagsOf(words: readonly string[], tags: Tags): string[] {
  return words.map((word) => (Object.hasOwn(tags, word) ? tags[word] : (tags[`-${word.slice(-2)}`] ?? "NN")));
}

/** The plain words and the tags around the gap before `words[at]`. */
export function gapFeatures(words: readonly string[], tags: readonly string[], at: number): string[] {
  const [far, before, after, next] = [-2, -1, 0, 1].map((step) => words[at + step] ?? "");
  const tagged = (from: number, to: number): string => tags.slice(Math.max(0, at + from), at + to).join(" ");
  // A statement opens with its subject, so what leads up to the next verb tells most.
  const lead = /^.*?(?:VB[DPZ]|MD)/.exec(tagged(0, 8))?.[0].replace(/(?:(?:NN|JJ|CD)\w* )+/g, "N ") ?? "none";
  const [tagBefore, tagAfter, pair] = [tags[at - 1], tags[at], tagged(-2, 0)];
  const byWords = ["", `${before}|`, `|${after}`, `${before}|${after}`];
  const byFarWords = [`${far} ${before}|`, `|${after} ${next}`, `|_ ${next}`];
  const byTags = [`${pair}|`, `${tagged(-3, 0)}|`, `|${tagged(0, 2)}`, `|${tagged(0, 3)}`];
  const byBoth = [`${pair}|${tagAfter}`, `${tagBefore}|${after}`, `${before}|${tagAfter}`];
  const byLead = [`>${lead}`, `${tagBefore}>${lead}`, `${after}>${lead}`];
  return [...byWords, ...byFarWords, ...byTags, ...byBoth, ...byLead];
}

/** A sentence's stems, alone and in pairs. */
export function sentenceFeatures(sentence: string): string[] {
  const stems = sentence
    .split(/[\s-]+/, 60)
    .map(plainWord)
    .filter(Boolean)
    .map((word) => stem(word));
  return [...new Set(["", ...stems, ...stems.map((word, at) => `${stems[at - 1] ?? "^"} ${word}`)])];
}
