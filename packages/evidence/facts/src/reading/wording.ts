import { isPlainSpeechVerb } from "@mas/text";
import type { Amount } from "../figures/find.js";
import type { Collection, Line } from "./collection.js";
import type { Cue } from "./cues.js";
import type { Word } from "./words.js";

/** Some of a sentence's tokens, such as a clause or what a summary kept, ready to be compared. */
export interface Wording {
  readonly line: Line;
  readonly words: readonly Word[];
  /** Each once, and without "said". The lists are too short for sets to pay. */
  readonly terms: readonly number[];
  /** A hash of each two terms in a row, stop words aside. */
  readonly pairs: readonly number[];
  readonly verbs: readonly number[];
  readonly days: readonly number[];
  readonly amounts: readonly Amount[];
  readonly cues: readonly Cue[];
  readonly isNegated: boolean;
  /** The sum of its terms' weights, and of their squares. */
  readonly weight: number;
  readonly squares: number;
  readonly generalWeight: number;
  /** How many of its terms are names, and the weight of the others. */
  readonly names: number;
  readonly plainWeight: number;
}

/** Reads the tokens from `start` up to `end`, or those of them that are kept. */
export function wordingOf(
  { weights, generalWeights, isName }: Collection,
  line: Line,
  start: number,
  end: number,
  isKept?: (token: number) => boolean,
): Wording {
  const wording = {
    line,
    words: [] as Word[],
    terms: [] as number[],
    pairs: [] as number[],
    verbs: [] as number[],
    days: [] as number[],
    amounts: line.amounts.filter(
      (each) => each.start >= start && each.start < end && isKept?.(each.start) !== false,
    ),
    cues: [] as Cue[],
    isNegated: false,
    weight: 0,
    squares: 0,
    generalWeight: 0,
    names: 0,
    plainWeight: 0,
  };
  let previous = -1;
  for (let at = Math.max(0, start); at < Math.min(end, line.words.length); at++) {
    if (isKept && !isKept(at)) continue;
    const word = line.words[at];
    wording.words.push(word);
    if (word.cue) wording.cues.push(word.cue);
    wording.isNegated ||= word.isNegation;
    if (word.terms.length === 0 || isPlainSpeech(word)) continue;
    for (const term of word.terms) {
      if (previous >= 0) wording.pairs.push((Math.imul(previous, 0x9e3779b1) ^ (term << 2)) >>> 2);
      previous = term;
      if (wording.terms.includes(term)) continue;
      wording.terms.push(term);
      if (word.isDay) wording.days.push(term);
      if (word.outcome || (word.verb && word.verb !== "auxiliary")) wording.verbs.push(term);
      wording.weight += weights[term];
      wording.squares += weights[term] * weights[term];
      wording.generalWeight += generalWeights[term];
      if (isName[term]) wording.names++;
      else wording.plainWeight += weights[term];
    }
  }
  return wording;
}

function isPlainSpeech({ isSpeech, text }: Word): boolean {
  return isSpeech && isPlainSpeechVerb(text);
}

/** The cosine of two wordings' terms, weighted by rarity. */
export function cosine({ weights }: Collection, a: Wording, b: Wording): number {
  let product = 0;
  for (let at = 0; at < a.terms.length; at++) {
    const term = a.terms[at];
    if (b.terms.includes(term)) product += weights[term] * weights[term];
  }
  return product && product / Math.sqrt(a.squares * b.squares);
}

/** The share of the wording's weight that lies in these terms. */
export function coverage(
  { weights }: Collection,
  wording: Wording,
  terms: readonly number[] | ReadonlySet<number>,
): number {
  let covered = 0;
  for (const term of wording.terms)
    if ("has" in terms ? terms.has(term) : terms.includes(term)) covered += weights[term];
  return covered && covered / wording.weight;
}

export function sharedCount(a: readonly number[], b: readonly number[]): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) if (b.includes(a[at])) count++;
  return count;
}

/** Whether both lists have items, and share none. */
export function clashes(a: readonly number[], b: readonly number[]): boolean {
  return a.length > 0 && b.length > 0 && sharedCount(a, b) === 0;
}
