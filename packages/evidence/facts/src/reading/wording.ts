import { isPlainSpeechVerb } from "@mas/text";
import type { Line, Mention } from "./collection.js";
import type { Cue } from "./cues.js";
import type { Word } from "./words.js";

/** More than any input has terms, so that a pair of terms makes one number. */
const PAIR_BASE = 2 ** 26;

/** Some of a sentence's tokens, such as a clause or what a summary kept, ready to be compared. */
export class Wording {
  readonly line: Line;
  readonly words: Word[] = [];
  /** Each once, and without "said". The lists are too short for sets to pay. */
  readonly terms: number[] = [];
  /** Each two terms in a row, stop words aside. */
  readonly pairs: number[] = [];
  readonly verbs: number[] = [];
  readonly days: number[] = [];
  readonly cues: Cue[] = [];
  readonly isNegated: boolean = false;
  /** The sum of its terms' weights, and of their squares. */
  readonly weight: number = 0;
  readonly squares: number = 0;
  readonly generalWeight: number = 0;
  /** How many of its terms are names, and the weight of the others. */
  readonly names: number = 0;
  readonly plainWeight: number = 0;
  readonly #holds: (token: number) => boolean;
  #amounts: readonly Mention[] | undefined;

  /** Reads the tokens from `start` up to `end`, or those of them that are kept. */
  constructor(line: Line, start: number, end: number, isKept?: (token: number) => boolean) {
    const { words, collection } = line;
    this.line = line;
    this.#holds = (at) => at >= start && at < end && isKept?.(at) !== false;
    let previous = -1;
    for (let at = Math.max(0, start); at < Math.min(end, words.length); at++) {
      if (isKept && !isKept(at)) continue;
      const word = words[at];
      this.words.push(word);
      if (word.cue) this.cues.push(word.cue);
      this.isNegated ||= word.isNegation;
      if (word.isSpeech && isPlainSpeechVerb(word.text)) continue;
      for (let part = 0; part < word.terms.length; part++) {
        const term = word.terms[part];
        if (previous >= 0) this.pairs.push(previous * PAIR_BASE + term);
        previous = term;
        if (this.terms.includes(term)) continue;
        this.terms.push(term);
        if (word.isDay) this.days.push(term);
        if (word.outcome || (word.verb && word.verb !== "auxiliary")) this.verbs.push(term);
        const weight = collection.weights[term];
        this.weight += weight;
        this.squares += weight * weight;
        this.generalWeight += collection.generalWeights[term];
        if (collection.isName[term]) this.names++;
        else this.plainWeight += weight;
      }
    }
  }

  get amounts(): readonly Mention[] {
    this.#amounts ??= this.line.amounts.filter(({ start }) => this.#holds(start));
    return this.#amounts;
  }
}

/** Whether it is worded as a forecast or a guess. */
export function isOpen({ cues }: Wording): boolean {
  return cues.includes("future") || cues.includes("hedge");
}

/** The cosine of two wordings' terms, weighted by rarity. */
export function cosine(a: Wording, b: Wording): number {
  const { weights } = a.line.collection;
  let product = 0;
  for (let at = 0; at < a.terms.length; at++) {
    const term = a.terms[at];
    if (b.terms.includes(term)) product += weights[term] * weights[term];
  }
  return product && product / Math.sqrt(a.squares * b.squares);
}

/** The share of the wording's weight that lies in these terms. */
export function coverage(wording: Wording, terms: readonly number[] | ReadonlySet<number>): number {
  const { weights } = wording.line.collection;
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
