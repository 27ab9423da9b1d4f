import { positionsOf } from "@mas/experts";
import { isTimeWord } from "@mas/text";
import file from "../../models/figures.json" with { type: "json" };
import { type Outcome, PEOPLE, SIGNS } from "../reading/cues.js";
import { textAt, type Word } from "../reading/words.js";
import { cuesAround, cuesBetween, PLURAL, REACH } from "./cues.js";
import { type Numeral, numeralsIn } from "./numerals.js";

/** A number in a sentence, with what it counts. */
export interface Amount extends Numeral {
  /** The stem of the noun that it counts, a currency sign or "%". Empty for people, and when no noun is given. */
  readonly unit: string;
  /** The token after the noun phrase that it counts. */
  readonly unitEnd: number;
  readonly outcome: Outcome | undefined;
  /** Its unit is a stretch of time, or it stands in brackets: "two days after", "(3 km)". */
  readonly isAside: boolean;
  /** It is given as a value that no longer holds: "fell from 115". */
  readonly isFormer: boolean;
  /** It is given as the new value: "rose to 15". */
  readonly isUpdate: boolean;
  /** It is given as the count so far: "the toll stands at 15". */
  readonly isTotal: boolean;
  /** It is what may or will be: "could rise to 2,000". */
  readonly isForecast: boolean;
  /** It counts a part or an addition: "including 3 children", "another 12". */
  readonly isPart: boolean;
}

/** A label is a date, a time, an age or a number in a name. */
export const ROLES = ["label", "former", "update", "total", "forecast", "part"] as const;
/** A logistic model for each role that a number may have, and for each kind of word that it may go with. */
const MODELS = [...ROLES, "noun", "outcome"] as const;

/** The models in one table, so that a cue is looked up once for them all. */
export interface FigureReader {
  readonly biases: readonly number[];
  /** One on each line. */
  readonly cues: string;
  /** For each cue in turn, its weight in each model. */
  readonly weights: readonly number[];
}

/** These may stand between a count and its outcome. */
const LINKING = /^(?:been|still|now|also|reported|confirmed|left|made|rendered)$/;
/** How many tokens after a number its noun may stand. */
const MAX_NOUN_PHRASE = 7;

let cueIndex: ReadonlyMap<string, number> | undefined;

/** The log-odds by each of `MODELS`. */
function scoresOf(cues: readonly string[]): number[] {
  const { biases, weights, cues: known }: FigureReader = file.model;
  cueIndex ??= positionsOf(known);
  const scores = biases.slice();
  for (let at = 0; at < cues.length; at++) {
    const first = (cueIndex.get(cues[at]) ?? -1) * MODELS.length;
    for (let model = 0; first >= 0 && model < MODELS.length; model++) scores[model] += weights[first + model];
  }
  return scores;
}

export function findAmounts(words: readonly Word[]): Amount[] {
  const amounts = numeralsIn(words).flatMap((numeral) => amountOf(words, numeral) ?? []);
  return amounts.map((amount, at) => withUnitOfAddition(amount, amounts[at - 1]));
}

function amountOf(words: readonly Word[], numeral: Numeral): Amount | undefined {
  const { start, end, sign, wordingStart } = numeral;
  const roles = scoresOf(cuesAround(words, numeral));
  const is = (role: (typeof ROLES)[number]): boolean => roles[MODELS.indexOf(role)] > 0;
  if (!sign && is("label")) return undefined;
  const linked = (link: "noun" | "outcome", candidates: readonly number[]): number | undefined => {
    const scores = candidates.map((at) => scoresOf(cuesBetween(words, numeral, at))[MODELS.indexOf(link)]);
    return candidates[scores.indexOf(Math.max(0, ...scores))];
  };
  const [isUpdate, isTotal] = [is("update"), is("total")];
  const noun = sign
    ? undefined
    : SIGNS.has(textAt(words, end))
      ? end
      : (linked("noun", nounCandidates(words, numeral, isTotal)) ??
        (isTotal ? nounOfTotal(words, numeral) : undefined));
  const unit = words[sign ? start - 1 : (noun ?? -1)]?.unit ?? "";
  const unitEnd = Math.max(end, 1 + (noun ?? 0));
  const isMeasurement = /[$£€¥%]$/.test(unit) || (noun !== undefined && words[noun].isTime);
  const outcome = isMeasurement
    ? undefined
    : (words[linked("outcome", outcomeCandidates(words, numeral)) ?? -1]?.outcome ??
      stateAfter(words, unitEnd));
  // By itself, "one" is more often a pronoun.
  if (words[start].text === "one" && end === start + 1 && !outcome) return undefined;
  return Object.assign(numeral, {
    unit,
    unitEnd,
    outcome,
    isAside: isTimeWord(words[unitEnd - 1].text) || textAt(words, wordingStart - 1) === "(",
    isUpdate,
    isTotal: isUpdate || isTotal,
    isFormer: is("former"),
    isForecast: is("forecast"),
    isPart: is("part"),
  });
}

/** In "four more cases, bringing the number to 10" the total counts what was added to it. */
function withUnitOfAddition(amount: Amount, previous: Amount | undefined): Amount {
  const isBare = amount.unit === "" && amount.unitEnd === amount.end && !amount.outcome;
  return isBare && amount.isUpdate && previous?.isPart && previous.unit !== "%"
    ? { ...amount, unit: previous.unit, outcome: previous.outcome }
    : amount;
}

/** "The number of measles cases stands at 14", for a total that the model links to no noun. */
function nounOfTotal(words: readonly Word[], { wordingStart }: Numeral): number | undefined {
  const before = words.slice(0, wordingStart);
  const of = before.findLastIndex(({ text }, at) => text === "of" && before[at - 1]?.text === "number");
  if (of < 0 || before.slice(of).some(({ number }) => number)) return undefined;
  const isPlural = (word?: Word): boolean =>
    word !== undefined && word.terms.length > 0 && !word.isCapitalized && PLURAL.test(word.text);
  // The word before the value's preposition is its verb: "cases stands at".
  const noun = before.findIndex(
    (word, at) => at > of && isPlural(word) && (at + 3 >= wordingStart || !isPlural(before[at + 1])),
  );
  return noun > of && noun - of <= MAX_NOUN_PHRASE ? noun : undefined;
}

/** "6,000 people were left homeless". The model has seen too few of the rarer outcomes to link them all. */
function stateAfter(words: readonly Word[], from: number): Outcome | undefined {
  if (words[from]?.verb !== "auxiliary") return undefined;
  const at = words.findIndex(
    ({ text, verb }, each) => each > from && verb !== "auxiliary" && !LINKING.test(text),
  );
  const isPassive = words.slice(from, at).some(({ text }) => /^(?:is|are|was|were|been)$/.test(text));
  return isPassive && textAt(words, at + 1) !== "or" ? words[at]?.outcome : undefined;
}

/** The words that follow the number, and for a total those before it too: "the number of cases rose to 10". */
export function nounCandidates(words: readonly Word[], numeral: Numeral, isTotal: boolean): number[] {
  return placesAround(words, numeral, isTotal ? REACH.before : 1, MAX_NOUN_PHRASE).filter(
    (at) => !words[at].number && (words[at].terms.length > 0 || PEOPLE.test(words[at].text)),
  );
}

export function outcomeCandidates(words: readonly Word[], numeral: Numeral): number[] {
  return placesAround(words, numeral, REACH.before, REACH.after).filter((at) => words[at].outcome);
}

function placesAround(
  { length }: readonly Word[],
  { wordingStart, end }: Numeral,
  before: number,
  after: number,
): number[] {
  const places: number[] = [];
  for (let at = Math.max(0, wordingStart - before); at < Math.min(length, end + after); at++)
    if (at < wordingStart || at >= end) places.push(at);
  return places;
}
