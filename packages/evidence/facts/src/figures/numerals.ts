import type { TokenRange } from "../reading/clauses.js";
import { FRACTIONS, MULTIPLIERS, type Range, VAGUE } from "../reading/numbers.js";
import { textAt, type Word } from "../reading/words.js";

export type Bound = "exactly" | "about" | "at least" | "more than" | "at most";

/** A number, of one word or several. Its tokens are those of the number alone. */
export interface Numeral extends TokenRange {
  readonly range: Range;
  readonly bound: Bound;
  /** "hundreds" */
  readonly isVague: boolean;
  /** The currency sign before it, if any. */
  readonly sign: string | undefined;
  /** Where its wording starts, with any bound and sign: "at least $5". */
  readonly wordingStart: number;
}

interface Value {
  readonly end: number;
  readonly range: Range;
  /** Its last multiplier, such as 1,000 for "thousand". */
  readonly scale: number;
}

const BOUNDS: readonly (readonly [Bound, string])[] = [
  ["at least", "at least"],
  ["more than", "more than|over|upwards of|exceeded|exceeds|topped|passed|surpassed"],
  ["at most", "(?<!(?:went|gone|goes|toll) )up to|as (?:many|much|high) as|(?:less|fewer) than|under"],
  ["about", "about|around|some|nearly|almost|roughly|approximately|(?:an )?estimated|close to"],
];
/** It has a group for each kind of bound. */
const ENDS_IN_BOUND = new RegExp(`(?:^| )(?:${BOUNDS.map(([, words]) => `(${words})`).join("|")})$`);
const CURRENCY = /^[a-z]{0,2}[$£€¥]$/;

/** Every number in a sentence, whether it is a count, a date or part of a name. */
export function numeralsIn(words: readonly Word[]): Numeral[] {
  const numerals: Numeral[] = [];
  for (let start = 0; start < words.length; start++) {
    const value = valueAt(words, start);
    if (!value) continue;
    const { end, range } = withUpperEnd(words, start, value);
    const before = textAt(words, start - 1);
    const sign = CURRENCY.test(before) ? before : undefined;
    const hasArticle = before === "a" && !/\d/.test(words[start].text) && value.scale > 1;
    const signStart = sign || hasArticle ? start - 1 : start;
    const lead = words
      .slice(Math.max(0, signStart - 3), signStart)
      .map(({ text }) => text)
      .join(" ");
    const found = ENDS_IN_BOUND.exec(lead);
    const bound = found ? BOUNDS[found.slice(1).findIndex(Boolean)][0] : "exactly";
    const wordingStart = signStart - (found?.[0].trim().split(" ").length ?? 0);
    numerals.push({ start, end, range, bound, isVague: VAGUE.has(words[start].text), sign, wordingStart });
    start = end - 1;
  }
  return numerals;
}

/** Reads "5.5 billion", "two and a half", "a quarter of a million", "two hundred and five" and "tens of thousands". */
function valueAt(words: readonly Word[], start: number): Value | undefined {
  const { text, number } = words[start];
  const fraction = FRACTIONS.get(text);
  if (!number && !fraction) return undefined;
  let [low, high] = number ?? [fraction ?? 0, fraction ?? 0];
  let [end, scale] = [start + 1, MULTIPLIERS.get(text) ?? 1];
  const ahead = (count: number): string => textAt(words, end + count);
  for (let isGrowing = true; isGrowing; ) {
    const joints =
      end > start + 1 || !(fraction || VAGUE.has(text))
        ? 0
        : Number(ahead(0) === "of") + Number(ahead(0) === "a" || ahead(1) === "a");
    const factor = MULTIPLIERS.get(joints > 0 && !fraction ? ahead(joints).slice(0, -1) : ahead(joints));
    if (factor && factor > scale)
      [low, high, end, scale] = [low * factor, high * factor, end + joints + 1, factor];
    else if (`${ahead(0)} ${ahead(1)} ${ahead(2)}` === "and a half")
      [low, high, end] = [low + scale / 2, high + scale / 2, end + 3];
    else isGrowing = false;
  }
  if (fraction && scale === 1) return undefined;
  const next = end + Number(ahead(0) === "and" && scale === 100);
  const rest =
    scale >= 100 && /^[a-z]/.test(textAt(words, next)) && !MULTIPLIERS.get(words[next].text)
      ? valueAt(words, next)
      : undefined;
  return rest && rest.range[1] < scale
    ? { end: rest.end, range: [low + rest.range[0], high + rest.range[1]], scale }
    : { end, range: [low, high], scale };
}

/** Joins "20 to 30", "two or three million" and "between 2 million and 3 million", but not "from 20 to 30". */
function withUpperEnd(words: readonly Word[], start: number, lower: Value): Value {
  const [before, joint] = [textAt(words, start - 1), textAt(words, lower.end)];
  const isJoined =
    before === "between"
      ? joint === "and"
      : joint === "or" || (joint === "to" && before !== "from" && before !== "by");
  const upper = isJoined && lower.end + 1 < words.length ? valueAt(words, lower.end + 1) : undefined;
  if (!upper || upper.range[0] <= lower.range[1]) return lower;
  const scaled = lower.range[0] * (lower.scale === 1 ? upper.scale : 1);
  return { ...upper, range: [scaled < upper.range[0] ? scaled : lower.range[0], upper.range[1]] };
}
