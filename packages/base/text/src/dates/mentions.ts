import type { Sentence } from "@mas/tree";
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

/** The word at a position, in lower case, or "" beyond the sentence. */
export function wordAt({ tokens }: Sentence, at: number): string {
  return tokens[at]?.text.toLowerCase() ?? "";
}

export function tagAt({ tokens }: Sentence, at: number): string {
  return tokens[at]?.tag ?? "";
}

export function wordsIn({ tokens }: Sentence, start: number, end: number): string {
  const words = tokens.slice(Math.max(0, start), Math.max(0, end));
  return words.map(({ text }) => text.toLowerCase()).join(" ");
}

export function namesDay({ unit }: Reference): boolean {
  return unit === "day" || unit === "weekday";
}

/** Whether a month's name would say less than the reference does. */
export function isShorterThanMonth(reference: Reference): boolean {
  return namesDay(reference) || reference.unit === "week" || reference.unit === "weekend";
}

/** No real sentence has more. A calendar or a timetable does, and is better left as it is. */
export const MAX_MENTIONS = 8;

/** Everything that has the form of a relative date, whether or not it is one. */
export function findMentions(sentence: Sentence): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < sentence.tokens.length; at++) {
    const core = coreAt(sentence, at);
    if (!core) continue;
    let { start, end } = core;
    if (namesDay(core.reference)) {
      if (isDayPart(sentence.tokens[end]?.text ?? "")) end++;
      // In "the talks dragged on Monday", "on" belongs to the verb.
      if (
        wordAt(sentence, start - 1) === "on" &&
        core.reference.unit === "weekday" &&
        !isParticle(sentence, start - 1)
      )
        start--;
    }
    const modifier = MODIFIER.test(wordAt(sentence, start - 1)) ? wordAt(sentence, --start) : undefined;
    mentions.push({ start, end, reference: core.reference, modifier });
    at = end - 1;
  }
  return mentions;
}

/** With a capital it is part of a name: "Saturday Night Live". */
function isDayPart(word: string): boolean {
  return isPartOfDay(word) && word === word.toLowerCase();
}

function isParticle(sentence: Sentence, at: number): boolean {
  return (
    /^(?:drag|carri|soldier|rag|mov|press)(?:g?ed)$/.test(wordAt(sentence, at - 1)) &&
    tagAt(sentence, at) === "RP"
  );
}

function coreAt(sentence: Sentence, start: number): Mention | undefined {
  const found = (length: number, reference: Reference): Mention => ({
    start,
    end: start + length,
    reference,
  });
  const textAt = (offset: number): string => sentence.tokens[start + offset]?.text ?? "";
  const word = wordAt(sentence, start);
  const day = DAYS.get(word);
  if (day !== undefined) return found(1, { unit: "day", step: day });
  if (WEEKDAYS.includes(textAt(0)))
    return found(1, { unit: "weekday", step: 0, index: WEEKDAYS.indexOf(textAt(0)) });

  const step = STEPS.get(word);
  if (step === undefined) return undefined;
  const noun = textAt(1);
  if (WEEKDAYS.includes(noun)) return found(2, { unit: "weekday", step, index: WEEKDAYS.indexOf(noun) });
  if (MONTHS.includes(noun) && step !== 0)
    return found(2, { unit: "namedMonth", step, index: MONTHS.indexOf(noun) });
  if (step === 0 ? isDayPart(noun) : step < 0 && noun === "night") return found(2, { unit: "day", step });
  const unit = UNITS.find((name) => name === noun);
  return unit && found(2, { unit, step });
}
