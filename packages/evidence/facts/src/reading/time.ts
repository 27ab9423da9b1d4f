import type { Document } from "@mas/tree";

/** When an article came out, in days. Each is NaN where it is not known. */
export interface Dating {
  readonly day: number;
  readonly moment: number;
}

const DAY = 86_400_000;
/** Reports that are closer than this, in days, are of the same time. */
const SAME_TIME = 1 / 48;

export function datingOf({ date = "", time = "" }: Document): Dating {
  // A time with no offset is read as UTC, so that the result is the same on every machine.
  const moment = Date.parse(/T[\d:.]+$/.test(time) ? `${time}Z` : time) / DAY;
  return { day: Date.parse(date) / DAY, moment };
}

/** How many days later `b` came out than `a`. It is 0 if either is undated, or if they are of the same time. */
export function daysBetween(a: Dating, b: Dating): number {
  const exact = b.moment - a.moment;
  const days = Number.isNaN(exact) ? b.day - a.day : exact;
  return Math.abs(days) >= SAME_TIME ? days : 0;
}

/** For sorting. An undated article comes last. */
export function latestFirst(a: Dating, b: Dating): number {
  return (b.moment || b.day || 0) - (a.moment || a.day || 0);
}
