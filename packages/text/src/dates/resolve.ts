import type { Sentence, TokenEdit } from "@mas/tree";
import { readDay } from "./calendar.js";
import { isInName, mustStay } from "./exceptions.js";
import { findMentions, isShorterThanMonth, type Mention } from "./mentions.js";
import { periodOf } from "./periods.js";
import { directionOf } from "./tense.js";
import { reword } from "./wording.js";

/** No real sentence has more. A calendar or a timetable does, and is better left as it is. */
const MAX_MENTIONS = 8;

/**
 * Edits that replace relative dates, such as "on Monday", with absolute ones, such as "in March 2021".
 * `date` is the day of publication, as YYYY-MM-DD. Whatever is in doubt is left alone.
 */
export function resolveDates(sentence: Sentence, date: string | undefined): TokenEdit[] {
  const today = date === undefined ? undefined : readDay(date);
  if (today === undefined) return [];
  const mentions = findMentions(sentence);
  if (mentions.length > MAX_MENTIONS) return [];
  const resolved = mentions
    .filter((mention) => !mustStay(sentence, mention, mentions))
    .flatMap((mention) => {
      const period = periodOf(mention.reference, directionOf(sentence, mention), today);
      return period ? [{ mention, period }] : [];
    });
  const edits = new Map<Mention, TokenEdit>();
  for (const { mention, period } of resolved) {
    // "Began in March 2021 and ended in March 2021" would lose the point of the sentence.
    const needsDay =
      isShorterThanMonth(mention.reference) &&
      resolved.some((other) => other.mention !== mention && other.period.name === period.name);
    const edit = reword(sentence, mention, period, needsDay);
    if (edit) edits.set(mention, edit);
  }
  // A date that stays would be read against one that has changed: "fell in 2020 but rose this year".
  const leavesOne = mentions.some((mention) => !edits.has(mention) && !isInName(sentence, mention));
  return leavesOne ? [] : [...edits.values()];
}
