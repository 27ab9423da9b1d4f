import type { RawSentence, Sentence } from "@mas/tree";
import { isMonth, monthNumber } from "../lexicon/calendar.js";
import { type Day, dayIn, monthOf, yearOf } from "./calendar.js";
import { tagAt, wordAt } from "./mentions.js";
import { directionOf } from "./tense.js";

/** A date that the source spells out: "April 20", "20 April 1999", "in June". */
export interface WrittenDate {
  readonly start: number;
  readonly end: number;
  /** From 0 for January. */
  readonly month: number;
  readonly day?: number;
  readonly year?: number;
}

const DAY_NUMBER = /^([1-9]|[12]\d|3[01])(?:st|nd|rd|th)?$/;
const YEAR = /^(?:1[5-9]|20)\d\d$/;
/** A month with no number beside it may be a name, unless one of these comes first. */
const LEADS_TO_MONTH = /^(?:in|since|until|till|early|late)$/i;
const OTHER_YEAR =
  /\b(?:anniversary|annual(?:ly)?|born|(?:each|every|that|last|next|same|following|previous) year|years? (?:ago|after|later|earlier|before))\b/i;
/** A date further than this from the day of writing may be of another year. */
const NEAR_DAYS = 60;
/** The same, where the verb's tense says on which side to look. */
const FAR_DAYS = 183;

export function writtenDates({ tokens }: RawSentence): WrittenDate[] {
  const textAt = (at: number): string => tokens[at]?.text ?? "";
  const dayAt = (at: number): number | undefined => Number(DAY_NUMBER.exec(textAt(at))?.[1]) || undefined;
  return tokens.flatMap(({ text }, at): WrittenDate[] => {
    if (!/^\p{Lu}\p{Ll}/u.test(text) || !isMonth(text)) return [];
    const day = dayAt(at + 1) ?? dayAt(at - 1);
    const start = day && !dayAt(at + 1) ? at - 1 : at;
    const end = dayAt(at + 1) ? at + 2 : at + 1;
    const yearAt = /^(?:,|of)$/.test(textAt(end)) ? end + 1 : end;
    const month = (monthNumber(text) as number) - 1;
    if (YEAR.test(textAt(yearAt)))
      return [{ start, end: yearAt + 1, month, day, year: Number(textAt(yearAt)) }];
    const isBareMonth = LEADS_TO_MONTH.test(textAt(at - 1)) && !/^[\p{Lu}\d]/u.test(textAt(end));
    return day || isBareMonth ? [{ start, end, month, day }] : [];
  });
}

/** Whether the text keeps the date from counting from the day of writing: it recalls another year, or recurs. */
export function recallsAnotherYear(text: string, today: Day): boolean {
  const years = text.match(/\b(?:1[5-9]|20)\d\d\b/g) ?? [];
  return years.some((year) => Number(year) !== yearOf(monthOf(today))) || OTHER_YEAR.test(text);
}

/** The day that a written date means, or for a month its middle. Nothing, if its year is in doubt. */
export function dayOfWritten(sentence: Sentence, date: WrittenDate, today: Day): Day | undefined {
  const inYear = (year: number): Day | undefined => dayIn(12 * year + date.month, date.day ?? 15);
  if (date.year !== undefined) return inYear(date.year);
  if (recallsAnotherYear(sentence.text, today)) return undefined;
  const modifiesNoun =
    /^(?:NN|JJ)/.test(tagAt(sentence, date.end)) && wordAt(sentence, date.start - 1) !== "on";
  // "September 11" names the attacks of 2001, whenever it is written.
  if (date.month === 8 && date.day === 11) return undefined;
  const direction = modifiesNoun ? "unknown" : directionOf(sentence, date);
  if (direction === "timeless" && date.day === undefined) return undefined;
  const slack = date.day === undefined ? 16 : 1;
  const back = direction === "past" ? FAR_DAYS : direction === "future" ? slack : NEAR_DAYS;
  const ahead = direction === "future" ? FAR_DAYS : direction === "past" ? slack : NEAR_DAYS;
  const year = yearOf(monthOf(today));
  return [year - 1, year, year + 1]
    .map(inYear)
    .find((day) => day !== undefined && today - back <= day && day <= today + ahead);
}
