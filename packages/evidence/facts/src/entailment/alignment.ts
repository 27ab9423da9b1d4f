import type { Sequence } from "@mas/network";
import { type Numeral, numeralsIn } from "../figures/numerals.js";
import { admits, agree } from "../figures/values.js";
import type { Word } from "../reading/words.js";
import type { Entry, Lexicon } from "./lexicon.js";

/** One of two statements. Both must have their words from one `TermIndex`. */
export interface Side {
  readonly words: readonly Word[];
  /** The token of the figure that is asked about, if one is. Its value is hidden from the network. */
  readonly focus?: number;
}

/** A word where it stands. */
interface Token {
  readonly word: Word;
  readonly entry: Entry;
  readonly numeral: Numeral | undefined;
  readonly isFocus: boolean;
  /** From 1 at the figure that is asked about, falling with the distance from it. */
  readonly nearFocus: number;
  readonly isNegated: boolean;
  /** It starts as "unharmed" and "anti-war" do. Few words do, which spares most pairs a test. */
  readonly hasPrefix: boolean;
  /** It follows "will", "may" or the like. */
  readonly isOpen: boolean;
  readonly isPassive: boolean;
}

export const FEATURE_COUNT = 40;
/** So many words after "not" or "may" are taken to be under it. */
const SCOPE = 3;
const BE = /^(?:is|are|was|were|be|been|being)$/;
const PREFIXES = "un|non-?|dis|anti-?|in|im|il|ir";
const [NEGATING_PREFIX, PREFIXED] = [new RegExp(`^(?:${PREFIXES})$`), new RegExp(`^(?:${PREFIXES}).{4}`)];

/** The hypothesis and then the premise, each word with what stands for it on the other side. */
export function align(lexicon: Lexicon, premise: Side, hypothesis: Side): Sequence {
  const sides = [hypothesis, premise].map((side) => tokensOf(lexicon, side));
  const features = new Float32Array((sides[0].length + sides[1].length) * FEATURE_COUNT);
  let filled = 0;
  for (const [side, own] of sides.entries()) {
    const others = sides[1 - side];
    const partners = own.map((_, at) => partnerOf(own, at, others));
    for (const at of own.keys()) {
      const row = describe(own, others, partners, at);
      features[filled++] = 1 - side;
      for (let column = 0; column < row.length; column++) features[filled++] = +row[column];
    }
  }
  return { symbols: sides[0].concat(sides[1]).map(({ entry }) => entry.symbols), features };
}

function tokensOf(lexicon: Lexicon, { words, focus }: Side): Token[] {
  const numerals = numeralsIn(words);
  return words.map((word, at) => {
    const numeral = numerals.find(({ start, end }) => start <= at && at < end);
    const before = words.slice(Math.max(0, at - SCOPE), at);
    return {
      word,
      entry: lexicon(word.number ? "0" : word.key),
      numeral,
      isFocus: at === focus || (numeral !== undefined && numeral.start === focus),
      nearFocus: focus === undefined ? 0 : 4 / (4 + Math.abs(at - focus)),
      isNegated: before.some(({ isNegation }) => isNegation),
      hasPrefix: PREFIXED.test(word.text),
      isOpen: before.some(({ cue }) => cue === "future" || cue === "hedge"),
      isPassive: word.verb === "past" && before.some(({ text }) => BE.test(text)),
    };
  });
}

/** 1 for one word, less for words that are near in meaning, and -1 for opposites. */
function likeness(a: Token, b: Token): number {
  if (a.isFocus || b.isFocus) return 0;
  if (a.numeral && b.numeral) return Number(agree(a.numeral, b.numeral));
  if (a.word.key === b.word.key) return 1;
  if (a.word.terms.length === 0 && b.word.terms.length === 0)
    return a.entry.related.get(b.word.key) === -1 ? -1 : 0;
  if (
    (a.hasPrefix && negates(a.word.text, b.word.text)) ||
    (b.hasPrefix && negates(b.word.text, a.word.text))
  )
    return -1;
  const isInCompound =
    a.word.terms.length + b.word.terms.length > 2 && a.word.terms.some((term) => b.word.terms.includes(term));
  return isInCompound ? 0.9 : 0.85 * (a.entry.related.get(b.word.key) ?? 0);
}

function negates(word: string, base: string): boolean {
  return (
    base.length > 3 &&
    word.length > base.length &&
    word.endsWith(base) &&
    NEGATING_PREFIX.test(word.slice(0, -base.length))
  );
}

/** The position of the word most like this one, or opposite to it, or -1. Equal neighbours break ties. */
function partnerOf(own: readonly Token[], at: number, others: readonly Token[]): number {
  let [partner, best] = [-1, 0];
  for (let there = 0; there < others.length; there++) {
    let score = Math.abs(likeness(own[at], others[there]));
    if (score === 0) continue;
    for (let step = -2; step <= 2; step++) if (isSameAt(own, at + step, others, there + step)) score += 0.04;
    if (score > best) [partner, best] = [there, score];
  }
  return partner;
}

function isSameAt(own: readonly Token[], here: number, others: readonly Token[], there: number): boolean {
  if (here < 0 || there < 0 || here >= own.length || there >= others.length) return false;
  const [a, b] = [own[here], others[there]];
  return a.isFocus || b.isFocus ? a.isFocus === b.isFocus : a.word.key === b.word.key;
}

function describe(
  own: readonly Token[],
  others: readonly Token[],
  partners: readonly number[],
  at: number,
): (number | boolean)[] {
  const token = own[at];
  const { word, numeral } = token;
  const there = partners[at];
  const partner = there < 0 ? undefined : others[there];
  const match = partner ? likeness(token, partner) : 0;
  const isContent = word.terms.length > 0;
  const isLinked = (each: number): boolean => partners[each] >= 0 && own[each].word.terms.length > 0;
  let previous = at - 1;
  while (previous >= 0 && !isLinked(previous)) previous--;
  const jump = partner && isContent && previous >= 0 ? there - partners[previous] - (at - previous) : 0;
  // In "A sued B" and "B sued A", words cross the verb both ways.
  let [forward, back] = [0, 0];
  for (let each = 0; each < own.length && partner && isContent; each++) {
    if (each < at && partners[each] > there && isLinked(each)) forward++;
    if (each > at && partners[each] < there && isLinked(each)) back++;
  }
  const isInItsPlace = (other: Numeral): boolean =>
    numeral !== undefined &&
    (isSameAt(own, numeral.end, others, other.end) ||
      isSameAt(own, numeral.wordingStart - 1, others, other.wordingStart - 1));
  const rivals =
    numeral && !token.isFocus
      ? others.flatMap((other) => (other.numeral && isInItsPlace(other.numeral) ? other.numeral : []))
      : [];
  return [
    isContent,
    word.isCapitalized && at > 0,
    word.number !== undefined,
    word.isTime,
    word.isSpeech,
    word.verb === "past",
    word.outcome !== undefined,
    word.isNegation,
    word.cue === "future" || word.cue === "hedge",
    word.cue === "retraction",
    at === 0,
    Math.min(2, at / 20),
    token.entry.rarity,
    match > 0 ? 0 : token.entry.rarity * Number(isContent),
    match === 1,
    Math.max(0, match),
    match < 0,
    word.text === partner?.word.text,
    rivals.length > 0 && !partner,
    numeral !== undefined && rivals.some((rival) => admits(numeral, rival)),
    Math.tanh(Math.max(0, jump) / 4),
    Math.tanh(Math.max(0, -jump) / 4),
    Math.tanh(forward),
    Math.tanh(back),
    forward > 0 && back > 0 && word.verb !== undefined && token.isPassive === partner?.isPassive,
    there >= 0 && isSameAt(own, at - 1, others, there - 1),
    there >= 0 && isSameAt(own, at + 1, others, there + 1),
    Math.min(2, Math.max(0, there) / 20),
    token.isNegated,
    isContent && partner !== undefined && partner.isNegated !== token.isNegated,
    token.isOpen,
    isContent && partner?.isOpen === true,
    token.isPassive,
    partner?.isPassive === true,
    token.isFocus,
    token.nearFocus,
    isContent ? (partner?.nearFocus ?? 0) : 0,
    !partner && word.isDay && others.some((other) => other.word.isDay),
    others.length / 40,
  ];
}
