import type { Sentence, TokenEdit } from "@mas/tree";
import { isPartOfDay } from "../lexicon/calendar.js";
import { opensSentence } from "./exceptions.js";
import { isShorterThanMonth, type Mention, tagAt, wordAt, wordsIn } from "./mentions.js";
import { type Role, roleOf } from "./roles.js";
import { ownsMishap } from "./tense.js";

/** With a capital, if it opens the sentence. */
export function dateEdit(sentence: Sentence, start: number, end: number, text: string): TokenEdit {
  const cased = opensSentence(sentence, start) ? text[0].toUpperCase() + text.slice(1) : text;
  return { start, end, text: cased, reason: "date" };
}

/** "on July 17", "late on July 17", "the night of July 17". `name` is the day's. */
export function dayPhrase(sentence: Sentence, mention: Mention, role: Role, name: string): string {
  if (role === "possessive") return `the ${name}`;
  const last = wordAt(sentence, mention.end - 1).replace("tonight", "night");
  const noun = isPartOfDay(last) ? `the ${last} of ${name}` : name;
  // "Earlier today" counts from the moment of writing, which the summary does not have.
  const countsFromNow = mention.reference.unit === "day" && /er$/.test(mention.modifier ?? "");
  if (mention.modifier && !countsFromNow) return `${mention.modifier} on ${noun}`;
  return role === "adverbial" ? `on ${noun}` : noun;
}

/** "in March", "the 2020". `name` is a month's or a year's, and `modifier` is such as "late". */
export function periodPhrase(role: Role, name: string, modifier?: string): string {
  if (modifier === "earlier" || modifier === "later") return `${modifier} in ${name}`;
  const noun = modifier ? `${modifier} ${name}` : name;
  if (role === "possessive") return `the ${noun}`;
  return role === "adverbial" ? `in ${noun}` : noun;
}

/** Whether a number follows, which the date's own would run into. */
export function precedesNumber(sentence: Sentence, end: number): boolean {
  return /^\d/.test(wordAt(sentence, end));
}

/** The mention's role, if the name of a month or a year can take its place. */
export function roleOfPeriod(sentence: Sentence, mention: Mention): Role | undefined {
  const role = roleOf(sentence, mention);
  const fits =
    role === "possessive" ? ownsPlainNoun(sentence, mention) : !precedesNumber(sentence, mention.end);
  return fits ? role : undefined;
}

/** "Monday's attack" can become "the March 2021 attack". Numbers, names, ranks and newspapers cannot. */
function ownsPlainNoun(sentence: Sentence, { end, reference }: Mention): boolean {
  // "Today's children" and "tomorrow's leaders" are figures of speech.
  if (reference.unit === "day" && reference.step >= 0) return false;
  // "The March 2021 game" would suggest that the month had no other.
  if (isShorterThanMonth(reference) && !ownsMishap(sentence, end)) return false;
  const owned = wordsIn(sentence, end + 1, end + 3);
  if (/^(?:\d|(?:first|second|third|last|only|most)\b)/.test(owned)) return false;
  if (/\b(?:edition|issue|paper|newspaper|close)s?\b/.test(owned)) return false;
  return /^(?:NNS?|JJ|VBN|VBG)$/.test(tagAt(sentence, end + 1));
}
