import { entriesOf } from "./list.js";

export const MONTHS: readonly string[] = entriesOf(`
  January, February, March, April, May, June, July, August, September, October, November, December`);

/** From Monday. */
export const WEEKDAYS: readonly string[] = entriesOf(
  "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday",
);

const SHORT_MONTHS = entriesOf("Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sept, Sep, Oct, Nov, Dec");
const SHORT_WEEKDAYS = entriesOf("Mon, Tues, Tue, Wed, Thurs, Thur, Thu, Fri, Sat, Sun");

/** A group for a regular expression: any month, in full or shortened, with its capital. */
export const MONTH_PATTERN: string = `(?:${MONTHS.join("|")}|(?:${SHORT_MONTHS.join("|")})\\.?)`;
/** A group for a regular expression: any weekday, in full, with its capital. */
export const WEEKDAY_PATTERN: string = `(?:${WEEKDAYS.join("|")})`;

function numbering(names: readonly string[], short: readonly string[]): Map<string, number> {
  const forms = [...names, ...short, ...short.map((form) => `${form}.`)];
  const numberOf = (form: string): number => 1 + names.findIndex((name) => name.startsWith(form.slice(0, 3)));
  return new Map(forms.map((form) => [form.toLowerCase(), numberOf(form)]));
}

const MONTH_NUMBERS = numbering(MONTHS, SHORT_MONTHS);
const WEEKDAY_NUMBERS = numbering(WEEKDAYS, SHORT_WEEKDAYS);

/** From 1 for January. It takes any letter case and "Sept.", and so also the verbs "may" and "march". */
export function monthNumber(word: string): number | undefined {
  return MONTH_NUMBERS.get(word.toLowerCase());
}

/** From 1 for Monday. It takes any letter case and "Tues.", and so also "sat" and "sun". */
export function weekdayNumber(word: string): number | undefined {
  return WEEKDAY_NUMBERS.get(word.toLowerCase());
}

/** Whether a word of running text is a month: "May" and "Sept." are, and "may" is not. */
export function isMonth(word: string): boolean {
  return monthNumber(word) !== undefined && !/^(?:may|march|mar|august)$/.test(word);
}

/** Whether a word of running text is a weekday: "Sunday" and "Sun." are, and "Sun" is not. */
export function isWeekday(word: string): boolean {
  return weekdayNumber(word) !== undefined && /(?:day|\.)$/i.test(word);
}

const PARTS_OF_DAY: ReadonlySet<string> = new Set(entriesOf("morning, afternoon, evening, night"));

export function isPartOfDay(word: string): boolean {
  return PARTS_OF_DAY.has(word.toLowerCase());
}

const TIME_UNITS = entriesOf("minute, hour, day, week, weekend, month, season, year, decade");
const TIME_NOUNS: ReadonlySet<string> = new Set([
  ...PARTS_OF_DAY,
  ...entriesOf("today, tonight, yesterday, tomorrow, century, spring, summer, autumn, winter"),
  ...TIME_UNITS,
  ...TIME_UNITS.map((unit) => `${unit}s`),
]);

/** Whether the word names a time or a stretch of it: a month, a weekday, "yesterday", "night" or "weeks". */
export function isTimeWord(word: string): boolean {
  const lower = word.toLowerCase();
  return (
    TIME_NOUNS.has(lower) ||
    (MONTH_NUMBERS.has(lower) && isMonth(word)) ||
    (WEEKDAY_NUMBERS.has(lower) && isWeekday(word))
  );
}
