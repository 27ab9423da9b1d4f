import { isWordlike, type RawSentence, type Sentence, type TokenEdit } from "@mas/tree";
import { MONTH_PATTERN, MONTHS } from "../lexicon/calendar.js";
import { type Day, monthOf, readDay, yearOf } from "./calendar.js";
import { isSpoken } from "./exceptions.js";
import { textIn } from "./mentions.js";
import { dayOfWritten, recallsAnotherYear, type WrittenDate, writtenDates } from "./written.js";

/** A sentence of a finished summary. */
export interface DatedSentence {
  readonly sentence: Sentence;
  /** The positions of the tokens that are printed, in order. */
  readonly kept: readonly number[];
  /** The edits that it already has, among them those of `resolveDays`. */
  readonly edits: readonly TokenEdit[];
  /** Its document's day of publication, as YYYY-MM-DD. */
  readonly date?: string;
}

/** A date as it is printed so far. */
interface PrintedDate {
  readonly start: number;
  readonly end: number;
  /** Its words up to the year, and after it. */
  readonly before: string;
  readonly after: string;
  readonly year: number;
  /** The source's own words are only ever added to. */
  readonly from: "edit" | "source" | "source with year";
}

const DATE_IN_EDIT = new RegExp(
  `^(.*\\b${MONTH_PATTERN}(?: \\d\\d?(?:st|nd|rd|th)?\\b)?)(?:,? (\\d{4}))?(.*)$`,
);
/** What leaves no room for a year after a date, as in "April 20 and 21". */
const RUNS_ON = /^(?:(?:[-–/,]|and|or|to|through) )?\d|^[-–/]|^['’]s\b|^(?:of )?this\b/;

/**
 * For each sentence of a summary, in printed order: the edits that give the first date its year, and a later one
 * its year only where that changes. An edit of the same tokens as an earlier one takes its place. `sources` are
 * all the sentences of the input: they show when a date such as "April 20" may be of another year.
 */
export function placeYears(
  summary: readonly DatedSentence[],
  sources: readonly RawSentence[] = [],
): TokenEdit[][] {
  let current: number | undefined;
  return summary.map((dated) =>
    printedDates(dated, sources).flatMap(({ start, end, before, after, year, from }) => {
      const needsYear = year !== current;
      current = year;
      if (from === "source with year" || (from === "source" && !needsYear)) return [];
      const next = dated.kept.find((at) => at >= end);
      const goesOn = after !== "" || isWordlike(next === undefined ? "" : dated.sentence.tokens[next].text);
      const setOff = /\d(?:st|nd|rd|th)?$/.test(before) ? `, ${year}${goesOn ? "," : ""}` : ` ${year}`;
      const text = before + (needsYear ? setOff : "") + after;
      const isMade = dated.edits.some((edit) => edit.start === start && edit.text === text);
      return isMade ? [] : [{ start, end, text, reason: "date" }];
    }),
  );
}

function printedDates(
  { sentence, kept, edits, date }: DatedSentence,
  sources: readonly RawSentence[],
): PrintedDate[] {
  const today = readDay(date);
  const made = edits.filter(({ start }) => kept.includes(start));
  const edited = made.flatMap(({ start, end, text, reason }): PrintedDate[] => {
    const [, before, year, after] = (reason === "date" && DATE_IN_EDIT.exec(text)) || [];
    if (!before || today === undefined) return [];
    // "Monday, March 15" lost only its weekday, so its year is that of a written date.
    const written = writtenDates(sentence).find((each) => start <= each.start && each.start < end);
    const implied = (): number | undefined =>
      written ? yearOfWritten(sentence, written, today, sources) : yearOf(monthOf(today));
    const known = year ? Number(year) : implied();
    return known === undefined ? [] : [{ start, end, before, after, year: known, from: "edit" }];
  });
  const written = writtenDates(sentence).flatMap((each): PrintedDate[] => {
    const { start, end } = each;
    const isWhole = kept.filter((at) => start <= at && at < end).length === end - start;
    if (!isWhole || made.some((edit) => edit.start < end && start < edit.end)) return [];
    const year =
      each.year ?? (today === undefined ? undefined : yearOfWritten(sentence, each, today, sources));
    const before = sentence.tokens[end - 1].text;
    const from = each.year === undefined ? "source" : "source with year";
    return year === undefined ? [] : [{ start: end - 1, end, before, after: "", year, from }];
  });
  return [...edited, ...written].sort((a, b) => a.start - b.start);
}

/** Nothing where it is in doubt, where there is no room for it, and in a quotation. */
function yearOfWritten(
  sentence: Sentence,
  date: WrittenDate,
  today: Day,
  sources: readonly RawSentence[],
): number | undefined {
  const runsOn = RUNS_ON.test(textIn(sentence, date.end, date.end + 2));
  const day = runsOn || isSpoken(sentence, date.start) ? undefined : dayOfWritten(sentence, date, today);
  if (day === undefined) return undefined;
  const year = yearOf(monthOf(day));
  const isInAnotherYear = (other: WrittenDate): boolean =>
    other.month === date.month && other.day === date.day && (other.year ?? year) !== year;
  const monthStart = MONTHS[date.month].slice(0, 3);
  const castsDoubt = (other: RawSentence): boolean => {
    const isSameDocument = other.document === sentence.document;
    if (isSameDocument && other.index === sentence.index - 1 && recallsAnotherYear(other.text, today))
      return true;
    if (isSameDocument && /\banniversary\b/i.test(other.text)) return true;
    return (
      other.text.includes(monthStart) && /\d{4}/.test(other.text) && writtenDates(other).some(isInAnotherYear)
    );
  };
  return sources.some(castsDoubt) ? undefined : year;
}
