// What the models that read a number go by: the words around it, and those between it and another word.
import type { Word } from "../reading/words.js";
import type { Numeral } from "./numerals.js";

/** How many tokens before and after a number can bear on it. */
export const REACH = { before: 28, after: 14 };
const NEAR = 10;
export const PLURAL = /(?:[^su']s|people|children|men|police|personnel|staff|crew|feet)$/;

/** A stop word or a mark stands for itself, and any other word for its class. */
function shapeOf(word: Word | undefined): string {
  if (!word) return "END";
  if (word.number) return "NUMBER";
  if (word.terms.length === 0) return word.text;
  if (word.isTime) return word.isDay && !word.text.endsWith("day") ? "MONTH" : "TIME";
  if (word.isCapitalized) return "NAME";
  const kind = word.isSpeech ? "SPEECH" : (word.verb ?? (PLURAL.test(word.text) ? "PLURAL" : "WORD"));
  return word.outcome ? `OUTCOME-${kind}` : kind;
}

export function cuesAround(
  words: readonly Word[],
  { start, end, wordingStart, sign, bound }: Numeral,
): string[] {
  const { text, isCapitalized } = words[start];
  const written = /^(?:1[89]|20)\d\d(?:-\d+)?$/.test(text)
    ? "year"
    : text === "one"
      ? text
      : text.replace(/\d/g, "0").replace(/^[a-z-]+$/, "spelled");
  const form = sign ? "sum" : end > start + 1 ? "long" : isCapitalized ? "capital" : written;
  const near = [wordingStart - 2, wordingStart - 1, end, end + 1].map((at) => words[at]);
  const [second, before, after, next] = near.map(shapeOf);
  const tie = near[1]?.text;
  const cues = [
    form,
    bound,
    `${form} ${before}<`,
    `${form} >${after}`,
    `${second} ${before} _ ${after}`,
    `${before} _ ${after} ${next}`,
    `${second} ${before} _`,
    `_ ${after} ${next}`,
    `${form} ${before} ${after}`,
    `_ ${near[2]?.text} ${near[3]?.text}`,
    ...near.map((word, at) => `${at}:${word?.text}`),
  ];
  let [isSameClause, isNearest] = [true, true];
  for (let at = wordingStart - 1; at >= Math.max(0, wordingStart - REACH.before); at--) {
    const word = words[at];
    isSameClause &&= !word.isSpeech && !/^(?:[,;]|that|which|after)$/.test(word.text);
    isNearest &&= !word.number;
    if (word.isCapitalized && at > 0) continue;
    cues.push(`far ${word.text}`);
    if (wordingStart - at > NEAR) continue;
    if (isSameClause && word.cue) cues.push(`cue ${word.cue} ${tie === "of"}`);
    cues.push(`${isSameClause ? "clause" : "near"} ${isNearest} ${word.key}`);
    if (word.terms.length > 0) cues.push(`${word.key} … ${tie}`);
  }
  for (const word of words.slice(end, end + NEAR)) if (!word.isCapitalized) cues.push(`later ${word.key}`);
  return cues;
}

/** For the word at `at`, which may be what the number counts or what became of it. */
export function cuesBetween(
  words: readonly Word[],
  { end, wordingStart, isVague }: Numeral,
  at: number,
): string[] {
  const side = at < wordingStart ? "<" : ">";
  const [from, to] = side === "<" ? [at + 1, wordingStart] : [end, at];
  const between = words.slice(from, to).map(shapeOf);
  const [before, own, after, next] = [at - 1, at, at + 1, at + 2].map((each) => shapeOf(words[each]));
  const [{ text }, distance] = [words[at], Math.min(8, between.length)];
  const opener = shapeOf(words[wordingStart - 1]);
  const path = between.length <= 4 ? between.join(" ") : `${between[0]} … ${between.at(-1)}`;
  const cues = [
    `${side}${distance}`,
    `${side}${distance} ${own}`,
    `${side}=${text}`,
    `${side}=${text} ${distance === 0}`,
    `${side}=${text} ${opener}`,
    `${side}[${path}]`,
    `${side}[${path}] ${own}`,
    `${side}${before} ${own}`,
    `${side}${own} ${after}`,
    `${side}${before} ${own} ${after}`,
    `${side}${own} ${after} ${next}`,
    `${side}${own} =${words[at + 1]?.text}`,
    `${side}=${words[at - 1]?.text} ${own}`,
    `${side}beside ${opener} ${shapeOf(words[end])}`,
    `${side}first ${between[0]} ${isVague}`,
  ];
  for (const shape of new Set(between)) cues.push(`${side}over ${shape}`);
  for (const word of words.slice(from, to))
    if (word.terms.length > 0 && !word.isCapitalized && !word.number) cues.push(`${side}past ${word.key}`);
  return cues;
}
