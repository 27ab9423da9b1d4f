import type { Sentence, TokenEdit } from "@mas/tree";
import { isTimeWord } from "../lexicon/calendar.js";
import { modifiesNoun } from "./dated.js";
import { isNoDate } from "./exceptions.js";
import { findMentions, wordAt, wordsIn } from "./mentions.js";
import { writtenDates } from "./written.js";

/** Relative times that no edit ever resolves. */
const VAGUE = /^(?:(?:last|this|next) (?:spring|summer|autumn|fall|winter)|the weekend(?! of))\b/;

/**
 * The times that still count from the day of writing once the edits are made, such as "on Monday" or "two weeks
 * ago". Each is given as the positions of its tokens.
 */
export function unresolvedTimes(sentence: Sentence, edits: readonly TokenEdit[] = []): number[][] {
  const written = writtenDates(sentence).filter(({ day }) => day !== undefined);
  const mentions = findMentions(sentence).filter((mention) => {
    const isAnchored =
      mention.reference.unit === "weekday" &&
      written.some(({ start }) => start === mention.end || start === mention.end + 1);
    return !isAnchored && (modifiesNoun(sentence, mention) || !isNoDate(sentence, mention));
  });
  const others = sentence.tokens.flatMap((_, start) => {
    const countsBack = wordAt(sentence, start + 1) === "ago" && isTimeWord(wordAt(sentence, start));
    return countsBack || VAGUE.test(wordsIn(sentence, start, start + 3)) ? [{ start, end: start + 2 }] : [];
  });
  return [...mentions, ...others]
    .filter(({ start, end }) => !edits.some((edit) => edit.start < end && start < edit.end))
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at));
}
