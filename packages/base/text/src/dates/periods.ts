import { type Day, dayName, monthName, monthOf, weekdayOf, yearName } from "./calendar.js";
import { isShorterThanMonth, type Reference, type Step } from "./mentions.js";
import type { Direction } from "./tense.js";

export interface Period {
  /** "March 2021", or "2021" for a year. */
  readonly name: string;
  /** "15 March 2021", when the reference can mean that day only. */
  readonly day?: string;
}

/** Nothing, unless every reading of the reference falls in the same month. */
export function periodOf(reference: Reference, direction: Direction, today: Day): Period | undefined {
  if (!isShorterThanMonth(reference)) {
    const month = monthOfReference(reference, today);
    if (month === undefined) return undefined;
    return { name: reference.unit === "year" ? yearName(month) : monthName(month) };
  }
  const [first, ...others] = readings(reference, direction, today);
  if (first === undefined || others.some((day) => monthOf(day) !== monthOf(first))) return undefined;
  // A wire story is often filed the day before the paper whose "yesterday" it speaks of.
  const isSure = others.length === 0 && reference.unit === "weekday";
  return { name: monthName(monthOf(first)), day: isSure ? dayName(first) : undefined };
}

/** The month that a reference to a month means, or one of the year that it means. */
export function monthOfReference(reference: Reference, today: Day): number | undefined {
  const thisMonth = monthOf(today);
  if (reference.unit !== "namedMonth")
    return thisMonth + (reference.unit === "year" ? 12 : 1) * reference.step;
  // In May, "last March" may be this year's or last year's. "Last June" can only be last year's.
  const ahead = reference.index - (thisMonth % 12);
  // Nor is "last December" clear in January, when one would say "last month".
  return ahead * reference.step > 0 || Math.abs(ahead) === 11
    ? undefined
    : thisMonth + ahead + 12 * reference.step;
}

/** The days that the reference may mean. */
export function readings(reference: Reference, direction: Direction, today: Day): Day[] {
  if (reference.unit === "weekday") return weekdayReadings(reference.index, reference.step, direction, today);
  if (reference.unit === "day") {
    // In the present tense, "today" is mostly "nowadays".
    return reference.step === 0 && (direction === "timeless" || direction === "unknown")
      ? []
      : [today + reference.step];
  }
  const days = weekReadings(reference.unit === "weekend", reference.step, today);
  if (reference.step !== 0) return days;
  return days.filter((day) => (direction === "past" ? day <= today : direction !== "future" || day >= today));
}

function weekdayReadings(weekday: number, step: Step, direction: Direction, today: Day): Day[] {
  const inThisWeek = today - weekdayOf(today) + weekday;
  if (step !== 0) {
    // Said on a Thursday, "last Monday" is three days back to some and ten to others.
    const inThatWeek = inThisWeek + 7 * step;
    return (inThisWeek - today) * step > 0 ? [inThisWeek, inThatWeek] : [inThatWeek];
  }
  if (direction === "timeless") return [];
  // A week ahead, the writer would say "next Thursday".
  if (inThisWeek === today) return [today];
  const previous = inThisWeek < today ? inThisWeek : inThisWeek - 7;
  // A story that is filed on Sunday, or in another time zone, may tell of Monday in the past tense.
  if (direction === "unknown" || (direction === "past" && previous === today - 6))
    return [previous, previous + 7];
  return [direction === "past" ? previous : previous + 7];
}

function weekReadings(weekendOnly: boolean, step: Step, today: Day): Day[] {
  const monday = today - weekdayOf(today) + 7 * step;
  const from = (first: Day, length: number): Day[] => Array.from({ length }, (_, at) => first + at);
  if (weekendOnly) {
    // Early in the week, "this weekend" may be the one just gone, and "next weekend" the one coming.
    return [...from(monday + 5, 2), ...(step >= 0 && weekdayOf(today) < 5 ? from(monday - 2, 2) : [])];
  }
  // A Sunday ends one week or starts the next, depending on the writer.
  return from(monday, weekdayOf(today) === 6 ? 13 : 7);
}
