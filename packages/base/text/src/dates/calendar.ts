import { MONTHS } from "../lexicon/calendar.js";

/** A day, counted from 1 January 1970. */
export type Day = number;

const DAY_MS = 86_400_000;

/** Nothing, unless the text starts with a real day as YYYY-MM-DD. */
export function readDay(text = ""): Day | undefined {
  const iso = text.slice(0, 10);
  const time = Date.parse(`${iso}T00:00:00Z`);
  const isReal = !Number.isNaN(time) && new Date(time).toISOString().startsWith(`${iso}T`);
  return isReal ? time / DAY_MS : undefined;
}

/** 0 for Monday. */
export function weekdayOf(day: Day): number {
  return (new Date(day * DAY_MS).getUTCDay() + 6) % 7;
}

/** Months counted from January of the year 0, so that arithmetic carries over year ends. */
export function monthOf(day: Day): number {
  const date = new Date(day * DAY_MS);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** Nothing, unless the calendar has that day. `month` counts as `monthOf` does. */
export function dayIn(month: number, date: number): Day | undefined {
  const day = Date.UTC(yearOf(month), month % 12, date) / DAY_MS;
  return monthOf(day) === month ? day : undefined;
}

export function dayOfMonth(day: Day): number {
  return new Date(day * DAY_MS).getUTCDate();
}

/** As YYYY-MM-DD. */
export function isoDay(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function yearOf(month: number): number {
  return Math.floor(month / 12);
}

export function yearName(month: number): string {
  return String(yearOf(month));
}

export function monthName(month: number): string {
  return `${MONTHS[month % 12]} ${yearName(month)}`;
}

/** The day comes first, as that form needs no commas around the year. */
export function dayName(day: Day): string {
  return `${dayOfMonth(day)} ${monthName(monthOf(day))}`;
}
