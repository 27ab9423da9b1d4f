import type { RawSentence, Sentence } from "@mas/tree";
import { isPartOfDay, MONTHS, WEEKDAYS } from "../lexicon/calendar.js";

/** Last, this or next. */
export type Step = -1 | 0 | 1;

export type Reference =
  /** Yesterday, today or tomorrow. */
  | { readonly unit: "day" | "weekend" | "week" | "month" | "year"; readonly step: Step }
  /** `index` counts from Monday, or from January. A plain "Monday" has the step 0. */
  | { readonly unit: "weekday" | "namedMonth"; readonly step: Step; readonly index: number };

/** The tokens from `start` up to `end`, such as "late on Monday night". */
export interface Mention {
  readonly start: number;
  readonly end: number;
  readonly reference: Reference;
  /** "early", "earlier", "late" or "later". */
  readonly modifier?: string;
}

const STEPS: ReadonlyMap<string, Step> = new Map([
  ["last", -1],
  ["this", 0],
  ["next", 1],
]);
const DAYS: ReadonlyMap<string, Step> = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tonight", 0],
  ["tomorrow", 1],
]);
const UNITS = ["weekend", "week", "month", "year"] as const;
const MODIFIER = /^(?:early|earlier|late|later)$/;

/** The token at a position as it is written, or "" beyond the sentence. */
export function textAt({ tokens }: RawSentence, at: number): string {
  return tokens[at]?.text ?? "";
}

/** The word at a position, in lower case, or "" beyond the sentence. */
export function wordAt({ tokens }: Sentence, at: number): string {
  return tokens[at]?.text.toLowerCase() ?? "";
}

export function tagAt({ tokens }: Sentence, at: number): string {
  return tokens[at]?.tag ?? "";
}

export function textIn({ tokens }: Sentence, start: number, end: number): string {
  const inside = tokens.slice(Math.max(0, start), Math.max(0, end));
  return inside.map(({ text }) => text).join(" ");
}

export function wordsIn(sentence: Sentence, start: number, end: number): string {
  return textIn(sentence, start, end).toLowerCase();
}

export function namesDay({ unit }: Reference): boolean {
  return unit === "day" || unit === "weekday";
}

/** Whether a month's name would say less than the reference does. */
export function isShorterThanMonth(reference: Reference): boolean {
  return namesDay(reference) || reference.unit === "week" || reference.unit === "weekend";
}

/** No real sentence has more mentions. A calendar or a timetable does, and is better left as it is. */
export const MAX_MENTIONS = 8;

/** Everything that has the form of a relative date, whether or not it is one. */
export function findMentions(sentence: Sentence): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < sentence.tokens.length; at++) {
    const reference = referenceAt(sentence, at);
    if (!reference) continue;
    let [start, end] = [at, at + (STEPS.has(wordAt(sentence, at)) ? 2 : 1)];
    if (namesDay(reference) && isDayPart(textAt(sentence, end))) end++;
    if (reference.unit === "weekday" && isPrepositionOn(sentence, start - 1)) start--;
    const modifier = MODIFIER.test(wordAt(sentence, start - 1)) ? wordAt(sentence, --start) : undefined;
    mentions.push({ start, end, reference, modifier });
    at = end - 1;
  }
  return mentions;
}

/** With a capital it is part of a name: "Saturday Night Live". */
function isDayPart(word: string): boolean {
  return isPartOfDay(word) && word === word.toLowerCase();
}

/** In "the talks dragged on Monday", "on" belongs to the verb. */
function isPrepositionOn(sentence: Sentence, at: number): boolean {
  if (wordAt(sentence, at) !== "on") return false;
  return (
    tagAt(sentence, at) !== "RP" ||
    !/^(?:drag|carri|soldier|rag|mov|press)g?ed$/.test(wordAt(sentence, at - 1))
  );
}

/** The one or two words that name a time, such as "Monday" or "last week", if they start here. */
function referenceAt(sentence: Sentence, at: number): Reference | undefined {
  const word = wordAt(sentence, at);
  const day = DAYS.get(word);
  if (day !== undefined) return { unit: "day", step: day };
  const step = STEPS.get(word);
  const noun = textAt(sentence, step === undefined ? at : at + 1);
  if (WEEKDAYS.includes(noun)) return { unit: "weekday", step: step ?? 0, index: WEEKDAYS.indexOf(noun) };
  if (step === undefined) return undefined;
  if (MONTHS.includes(noun) && step !== 0) return { unit: "namedMonth", step, index: MONTHS.indexOf(noun) };
  if (step === 0 ? isDayPart(noun) : step < 0 && noun === "night") return { unit: "day", step };
  const unit = UNITS.find((name) => name === noun);
  return unit && { unit, step };
}
