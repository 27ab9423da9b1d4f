import { monthNumber } from "@mas/text";
import type { DateOrder } from "./options.js";

const DAY_MS = 86_400_000;
const HALF_SECOND = 500;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)|^((?:19|20)\d\d)(\d\d)(\d\d)(?:$|t|\d{6}$)/;
const TIME_OF_DAY = /\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?(?: (?:[+-]\d{4}|[a-z]{2,3}t|utc)\b)?/;
const DAY_FIRST =
  /(?<!\d)(?<day>\d\d?)(?:st|nd|rd|th)?[-/. ]*(?:of )?(?<month>[a-z]{3,9})[-/., ]*(?<year>\d{4}|\d\d$)(?!\d)/;
const MONTH_FIRST = /(?<month>[a-z]{3,9})[-/. ]+(?<day>\d\d?)(?:st|nd|rd|th)?[-/, ]+(?<year>\d{4})(?!\d)/;

/** YYYY-MM-DD, or nothing if the calendar has no such day. */
export function calendarDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= 1000 && year <= 9999 ? date.toISOString().slice(0, 10) : undefined;
}

/**
 * The day as it is written, whatever its time and zone: "on Monday" in an article counts from the writer's
 * own day. Without an order, 01/02/2024 has none.
 */
export function dayOf(written: string, order?: DateOrder): string | undefined {
  const text = written.trim().slice(0, 80).toLowerCase();
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) {
    const [year, month, day] = yearFirst.slice(1).filter(Boolean).map(Number);
    return calendarDay(year, month, day);
  }
  const readings = readingsOf(text);
  if (!readings) return countedTime(text)?.slice(0, 10) ?? spelledDay(text);
  if (order) return readings[order];
  const { dmy, mdy } = readings;
  return dmy && mdy && dmy !== mdy ? undefined : (dmy ?? mdy);
}

/** A date such as 01/02/2024, read both ways. */
export function readingsOf(written: string): Readonly<Record<DateOrder, string | undefined>> | undefined {
  const parts = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/.exec(written.trim());
  if (!parts) return undefined;
  const [first, second, year] = [Number(parts[1]), Number(parts[3]), fullYear(parts[4])];
  return { dmy: calendarDay(year, second, first), mdy: calendarDay(year, first, second) };
}

/** A spreadsheet's count of days, which has no zone, or Unix time in seconds or milliseconds, in ISO 8601. */
export function countedTime(text: string): string | undefined {
  if (!/^(?:[2-6]\d{4}|\d{9,10}|\d{12,13})(?:[.,]\d+)?$/.test(text)) return undefined;
  const count = Number(text.replace(",", "."));
  if (count >= 1e5) return new Date(count * (count < 1e10 ? 1000 : 1)).toISOString();
  return new Date(SPREADSHEET_EPOCH + count * DAY_MS + HALF_SECOND).toISOString().slice(0, 19);
}

function spelledDay(text: string): string | undefined {
  const date = text.replace(TIME_OF_DAY, "");
  const parts = DAY_FIRST.exec(date.trim()) ?? MONTH_FIRST.exec(date);
  if (!parts?.groups) return undefined;
  const { day, month, year } = parts.groups;
  return calendarDay(fullYear(year), monthNumber(month) ?? 0, Number(day));
}

/** POSIX's rule for two digits. */
function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 69 ? 2000 : 1900);
}
