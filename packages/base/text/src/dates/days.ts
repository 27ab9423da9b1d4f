import type { Sentence, TokenEdit } from "@mas/tree";
import { isMonth, isWeekday, MONTHS, WEEKDAYS } from "../lexicon/calendar.js";
import { hasOtherAnchor } from "./anchors.js";
import { type Day, dayOfMonth, monthOf, readDay, weekdayOf, yearName, yearOf } from "./calendar.js";
import { dayOfMention, isResolvable, modifiesNoun } from "./dated.js";
import { isPossessive, isSpoken, mustStay } from "./exceptions.js";
import { dependsOnExtent } from "./extent.js";
import {
  findMentions,
  MAX_MENTIONS,
  type Mention,
  namesDay,
  tagAt,
  textAt,
  textIn,
  wordAt,
  wordsIn,
} from "./mentions.js";
import { monthOfReference, readings } from "./periods.js";
import { isPointInTime, type Role, roleOf } from "./roles.js";
import { directionOf } from "./tense.js";
import { dateEdit, dayPhrase, periodPhrase, precedesNumber, roleOfPeriod } from "./wording.js";
import { writtenDates } from "./written.js";

/**
 * Edits that replace relative dates with the most exact ones that are sure: "on Monday" with "on March 15", and
 * "last month" with "in February". They name a month's year only if it is not that of `date`, the day of
 * publication as YYYY-MM-DD. Whatever is in doubt is left alone.
 */
export function resolveDays(sentence: Sentence, date: string | undefined): TokenEdit[] {
  const today = readDay(date);
  if (today === undefined) return [];
  const mentions = findMentions(sentence);
  if (mentions.length > MAX_MENTIONS) return [];
  return mentions.flatMap((mention) => {
    if (isSpoken(sentence, mention.start) || hasOtherAnchor(sentence, mention, today)) return [];
    const joined =
      yearAfterDate(sentence, mention, today) ??
      weekdayBeforeDate(sentence, mention) ??
      pairOfDays(sentence, mention, mentions, today);
    if (joined || !isResolvable(sentence, mention, mentions)) return joined ?? [];
    const reword = namesDay(mention.reference) ? rewordDay : rewordPeriod;
    return reword(sentence, mention, today) ?? [];
  });
}

function monthName(month: number, today: Day): string {
  return MONTHS[month % 12] + (yearOf(month) === yearOf(monthOf(today)) ? "" : ` ${yearName(month)}`);
}

function dayName(day: Day, today: Day): string {
  const month = monthOf(day);
  const year = yearOf(month) === yearOf(monthOf(today)) ? "" : `, ${yearName(month)}`;
  return `${MONTHS[month % 12]} ${dayOfMonth(day)}${year}`;
}

/** "June last year" is one edit, so that no cut can part the month from its year. */
function yearAfterDate(sentence: Sentence, mention: Mention, today: Day): TokenEdit | undefined {
  const { start, end, reference } = mention;
  if (reference.unit !== "year" || isPossessive(sentence, mention) || precedesNumber(sentence, end))
    return undefined;
  const dateEnd = wordAt(sentence, start - 1) === "of" ? start - 1 : start;
  const dateStart =
    writtenDates(sentence).find((date) => date.end === dateEnd && date.year === undefined)?.start ??
    (isMonth(textAt(sentence, dateEnd - 1)) ? dateEnd - 1 : undefined);
  if (dateStart === undefined) return undefined;
  const written = textIn(sentence, dateStart, dateEnd);
  const year = yearName(monthOf(today) + 12 * reference.step);
  return dateEdit(sentence, dateStart, end, `${written}${/ \d/.test(written) ? "," : ""} ${year}`);
}

/** "Monday, March 15" needs no weekday. */
function weekdayBeforeDate(sentence: Sentence, mention: Mention): TokenEdit | undefined {
  const { start, end, reference } = mention;
  if (reference.unit !== "weekday") return undefined;
  const dateStart = wordAt(sentence, end) === "," ? end + 1 : end;
  const date = writtenDates(sentence).find((each) => each.start === dateStart && each.day !== undefined);
  const role = date && roleOf(sentence, mention);
  if (!date || !role || /^(?:last|this|next)$/.test(wordAt(sentence, date.end))) return undefined;
  const isName = /^(?:Good|Easter|Palm|Black)$/.test(textAt(sentence, start - 1));
  if (isName || /^(?:DT|JJ)$/.test(tagAt(sentence, start - 1))) return undefined;
  const written = textIn(sentence, date.start, date.end).replace(" ,", ",");
  // The comma that closed the date goes with the one that opened it, unless the sentence needs it too.
  const closes =
    dateStart > end &&
    date.year === undefined &&
    /^, (?:in|at|that|to|for|by)$/.test(wordsIn(sentence, date.end, date.end + 2));
  return dateEdit(sentence, start, date.end + (closes ? 1 : 0), dayPhrase(sentence, mention, role, written));
}

/** "On Thursday and Friday", "from Friday until Monday": the second day is the first of its name after the other. */
function pairOfDays(
  sentence: Sentence,
  first: Mention,
  all: readonly Mention[],
  today: Day,
): TokenEdit | undefined {
  const second = all.find(({ start }) => start === first.end + 1);
  const joiner = wordAt(sentence, first.end);
  const isPlain = ({ reference, end }: Mention): boolean =>
    reference.unit === "weekday" && reference.step === 0 && isWeekday(wordAt(sentence, end - 1));
  if (!second || !/^(?:and|or|until)$/.test(joiner) || ![first, second].every(isPlain)) return undefined;
  const others = all.filter((each) => each !== first && each !== second);
  if ([first, second].some((each) => each.modifier || mustStay(sentence, each, others))) return undefined;
  const [role, from] = [roleOf(sentence, first), dayOfMention(sentence, first, today)];
  if (!role || from === undefined || isPossessive(sentence, second) || precedesNumber(sentence, second.end))
    return undefined;
  const to = from + ((WEEKDAYS.indexOf(sentence.tokens[second.end - 1].text) - weekdayOf(from) + 7) % 7);
  // A pair that straddles the day of writing may be two separate events, in either order.
  if (from < today && to > today) return undefined;
  const text = `${dayPhrase(sentence, first, role, dayName(from, today))} ${joiner} ${dayName(to, today)}`;
  return dateEdit(sentence, first.start, second.end, text);
}

function rewordDay(sentence: Sentence, mention: Mention, today: Day): TokenEdit | undefined {
  const { start, end } = mention;
  const day = dayOfMention(sentence, mention, today);
  if (day === undefined) return undefined;
  const name = dayName(day, today);
  if (modifiesNoun(sentence, mention)) return dateEdit(sentence, start, end, name);
  const role = roleOf(sentence, mention);
  if (!role) return undefined;
  const text = dayPhrase(sentence, mention, role, name);
  if (role === "possessive") {
    const fits =
      /^(?:NN|JJ$|VB[NG])/.test(tagAt(sentence, end + 1)) &&
      !/^(?:\d|(?:first|second|third|last|only)$)/.test(wordAt(sentence, end + 1));
    // The "on" of "comment on Monday's vote" is not the date's own.
    const own = wordAt(sentence, start) === "on" ? start + 1 : start;
    return fits && !mention.modifier ? dateEdit(sentence, own, end + 1, text) : undefined;
  }
  if (!precedesNumber(sentence, end)) return dateEdit(sentence, start, end, text);
  // "Said on March 15 that 40 had died" keeps the two numbers apart.
  const isClockOrMeasure = tagAt(sentence, end + 1) === "RB" || /^[ap]\.?m/.test(wordAt(sentence, end + 1));
  if (isClockOrMeasure || !/^(?:said|says)$/.test(wordAt(sentence, start - 1))) return undefined;
  return dateEdit(sentence, start, end, `${text} that`);
}

function rewordPeriod(sentence: Sentence, mention: Mention, today: Day): TokenEdit | undefined {
  const { start, end } = mention;
  const role = roleOfPeriod(sentence, mention);
  if (!role) return undefined;
  const phrase = /^week/.test(mention.reference.unit) ? weekPhrase : monthOrYearPhrase;
  const text = phrase(sentence, mention, role, today);
  if (!text || role !== "possessive") return text ? dateEdit(sentence, start, end, text) : undefined;
  // "December's deadly storm", since an adjective would stand before the month in "the December storm".
  if (tagAt(sentence, end + 1).startsWith("NN")) return dateEdit(sentence, start, end + 1, text);
  return dateEdit(sentence, start, end + 1, text.replace(/^the (.*)/, `$1${textAt(sentence, end)}`));
}

function monthOrYearPhrase(sentence: Sentence, mention: Mention, role: Role, today: Day): string | undefined {
  const { reference, modifier } = mention;
  const month = monthOfReference(reference, today);
  if (month === undefined) return undefined;
  // "Thirty died this year" is not yet the year's toll.
  const isUnfinished = reference.step === 0 && !modifier && !isPointInTime(sentence, mention, role);
  if (isUnfinished && dependsOnExtent(sentence, mention)) return undefined;
  if (role === "possessive" && /er$/.test(modifier ?? "")) return undefined;
  return periodPhrase(role, reference.unit === "year" ? yearName(month) : monthName(month, today), modifier);
}

/** "early ", "mid-" or "late ", if all the days lie in that part of their month. */
function partOfMonth(first: Day, last: Day): string {
  const [from, to] = [dayOfMonth(first), dayOfMonth(last)];
  return to <= 12 ? "early " : from >= 19 ? "late " : from >= 8 && to <= 22 ? "mid-" : "";
}

/** The month, where that says nothing false, and otherwise "the week of March 8". */
function weekPhrase(sentence: Sentence, mention: Mention, role: Role, today: Day): string | undefined {
  const { reference } = mention;
  const direction = directionOf(sentence, mention);
  // On a Saturday, what will happen "this week" may be in the coming one.
  if (reference.unit === "week" && reference.step === 0 && weekdayOf(today) === 5 && direction !== "past")
    return undefined;
  const days = readings(reference, direction, today);
  if (days.length === 0) return undefined;
  const [first, last] = [Math.min(...days), Math.max(...days)];
  const isOneMonth = monthOf(first) === monthOf(last);
  const mayWiden = role === "possessive" || (role === "adverbial" && !dependsOnExtent(sentence, mention));
  const month = isOneMonth && mayWiden ? monthName(monthOf(first), today) : undefined;
  if (month && role === "possessive") return periodPhrase(role, month);
  const isWeekend = reference.unit === "weekend" && last - first < 2;
  if (month && !isWeekend) return periodPhrase(role, partOfMonth(first, last) + month);
  const monday = first - weekdayOf(first);
  if (role === "possessive" || last - monday > 6) return undefined;
  if (reference.unit === "weekend")
    return `${role === "adverbial" ? "on " : ""}the weekend of ${dayName(monday + 5, today)}`;
  const modifier = /^(?:early|late)$/.test(mention.modifier ?? "") ? mention.modifier : undefined;
  const week = `the week of ${dayName(monday, today)}`;
  return modifier ? `${modifier} in ${week}` : periodPhrase(role, week);
}
