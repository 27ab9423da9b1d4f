import type { Sentence, TokenEdit } from "@mas/tree";
import { isMonth } from "../lexicon/calendar.js";
import { hasOtherAnchor } from "./anchors.js";
import { type Day, dayName, monthName, monthOf, readDay } from "./calendar.js";
import { dayOfMention } from "./dated.js";
import { isInName, mustStay } from "./exceptions.js";
import { dependsOnExtent } from "./extent.js";
import { findMentions, isShorterThanMonth, MAX_MENTIONS, type Mention, textAt, wordAt } from "./mentions.js";
import { type Period, periodOf } from "./periods.js";
import { isPointInTime } from "./roles.js";
import { directionOf } from "./tense.js";
import { dateEdit, dayPhrase, periodPhrase, precedesNumber, roleOfPeriod } from "./wording.js";

/**
 * Edits that replace relative dates, such as "on Monday", with absolute ones, such as "in March 2021".
 * `date` is the day of publication, as YYYY-MM-DD. Whatever is in doubt is left alone.
 */
export function resolveDates(sentence: Sentence, date: string | undefined): TokenEdit[] {
  const today = readDay(date);
  if (today === undefined) return [];
  const mentions = findMentions(sentence);
  if (mentions.length > MAX_MENTIONS) return [];
  const resolved = mentions
    .filter((mention) => !mustStay(sentence, mention, mentions) && !hasOtherAnchor(sentence, mention, today))
    .flatMap((mention) => {
      const period =
        endOfWait(sentence, mention, today) ??
        periodOf(mention.reference, directionOf(sentence, mention), today);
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

/** Only a day can stand for "until Thursday", so it is worked out wherever it can be. */
function endOfWait(sentence: Sentence, mention: Mention, today: Day): Period | undefined {
  if (mention.reference.unit !== "weekday" || !/^(?:until|till)$/.test(wordAt(sentence, mention.start - 1)))
    return undefined;
  const day = dayOfMention(sentence, mention, today);
  return day === undefined ? undefined : { name: monthName(monthOf(day)), day: dayName(day) };
}

/** The edit that puts the period in the mention's place, if the sentence stays grammatical and true. */
function reword(
  sentence: Sentence,
  mention: Mention,
  period: Period,
  needsDay: boolean,
): TokenEdit | undefined {
  const { start, end, reference, modifier } = mention;
  if (reference.unit === "year" && isMonth(textAt(sentence, start - 1)))
    return precedesNumber(sentence, end) ? undefined : dateEdit(sentence, start, end, period.name);
  const role = roleOfPeriod(sentence, mention);
  if (!role) return undefined;
  // "This year" is often only the part of it that has passed.
  const isNarrower = isShorterThanMonth(reference) || reference.step === 0 || /er$/.test(modifier ?? "");
  const isWidened = isNarrower && !isPointInTime(sentence, mention, role);
  if (needsDay || role === "limit" || (isWidened && dependsOnExtent(sentence, mention))) {
    if (!period.day || role === "possessive") return undefined;
    return dateEdit(sentence, start, end, dayPhrase(sentence, mention, role, period.day));
  }
  // "Late Monday" is not late in the month, but "late last year" is late in 2020.
  const isKept = !isShorterThanMonth(reference) && (modifier === "early" || modifier === "late");
  const text = periodPhrase(role, period.name, isKept ? modifier : undefined);
  return dateEdit(sentence, start, role === "possessive" ? end + 1 : end, text);
}
