import type { Sequence } from "@mas/network";
import { type Numeral, numeralsIn } from "../figures/numerals.js";
import { admits, agree } from "../figures/values.js";
import { sharedCount } from "../reading/wording.js";
import type { Word } from "../reading/words.js";
import { type Entry, type Lexicon, nearness } from "./lexicon.js";

/** One of two statements. Both must have their words from one `TermIndex`. */
export interface Side {
  readonly words: readonly Word[];
  /** The token of the figure that is asked about, if one is. Its value is hidden from the network. */
  readonly focus?: number;
}

/** A word where it stands. */
export interface Token {
  readonly word: Word;
  readonly entry: Entry;
  readonly numeral: Numeral | undefined;
  readonly isFocus: boolean;
  /** From 1 at the figure that is asked about, falling with the distance from it. */
  readonly nearFocus: number;
  readonly isNegated: boolean;
  /** It starts as "unharmed" and "anti-war" do. */
  readonly hasPrefix: boolean;
  /** It follows "will", "may" or the like. */
  readonly isOpen: boolean;
  readonly isPassive: boolean;
  /** A word can be like another only if it `seeks` a bit that the other `shows`. That spares most pairs a test. */
  readonly seeks: number;
  readonly shows: number;
}

export const FEATURE_COUNT = 40;
/** So many words after "not" or "may" are taken to be under it. */
const SCOPE = 3;
const BE = /^(?:is|are|was|were|be|been|being)$/;
const PREFIXES = "un|non-?|dis|anti-?|in|im|il|ir";
const [NEGATING_PREFIX, PREFIXED] = [new RegExp(`^(?:${PREFIXES})$`), new RegExp(`^(?:${PREFIXES}).{4}`)];

/** The hypothesis and then the premise, each word with what stands for it on the other side. */
export function align(premise: readonly Token[], hypothesis: readonly Token[]): Sequence {
  const features = new Float32Array((premise.length + hypothesis.length) * FEATURE_COUNT);
  describe(hypothesis, premise, true, features);
  describe(premise, hypothesis, false, features.subarray(hypothesis.length * FEATURE_COUNT));
  return { symbols: hypothesis.concat(premise).map(({ entry }) => entry.symbols), features };
}

export function tokensOf(lexicon: Lexicon, { words, focus }: Side): Token[] {
  const numerals = numeralsIn(words);
  let [lastNegation, lastOpener, lastBe] = [-Infinity, -Infinity, -Infinity];
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const numeral = numerals.find(({ start, end }) => start <= at && at < end);
    const [entry, hasPrefix] = [lexicon(word.number ? "0" : word.key), PREFIXED.test(word.text)];
    // Any two numbers may agree, and a compound or a word with a prefix may be like any word.
    const shows = hasPrefix || word.terms.length > 1 ? -1 : entry.bit | (numeral ? 1 : 0);
    tokens.push({
      word,
      entry,
      numeral,
      isFocus: at === focus || (numeral !== undefined && numeral.start === focus),
      nearFocus: focus === undefined ? 0 : 4 / (4 + Math.abs(at - focus)),
      isNegated: at - lastNegation <= SCOPE,
      hasPrefix,
      isOpen: at - lastOpener <= SCOPE,
      isPassive: word.verb === "past" && at - lastBe <= SCOPE,
      seeks: shows | entry.relatedBits,
      shows,
    });
    if (word.isNegation) lastNegation = at;
    if (word.cue === "future" || word.cue === "hedge") lastOpener = at;
    if (word.terms.length === 0 && BE.test(word.text)) lastBe = at;
  }
  return tokens;
}

/** 1 for one word, less for words that are near in meaning, and -1 for opposites. */
function likeness(a: Token, b: Token): number {
  if (a.isFocus || b.isFocus) return 0;
  if (a.numeral && b.numeral) return Number(agree(a.numeral, b.numeral));
  if (a.word.key === b.word.key) return 1;
  const near = (a.entry.relatedBits & b.entry.bit) === 0 ? 0 : nearness(a.entry, b.word.key);
  if (a.word.terms.length === 0 && b.word.terms.length === 0) return near === -1 ? -1 : 0;
  if (
    (a.hasPrefix && negates(a.word.text, b.word.text)) ||
    (b.hasPrefix && negates(b.word.text, a.word.text))
  )
    return -1;
  const isInCompound =
    a.word.terms.length + b.word.terms.length > 2 && sharedCount(a.word.terms, b.word.terms) > 0;
  return isInCompound ? 0.9 : 0.85 * near;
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
  let partner = -1;
  let best = 0;
  for (let there = 0; there < others.length; there++) {
    if ((own[at].seeks & others[there].shows) === 0) continue;
    let score = Math.abs(likeness(own[at], others[there]));
    if (score === 0) continue;
    for (let step = -2; step <= 2; step++) if (isSameAt(own, at + step, others, there + step)) score += 0.04;
    if (score > best) partner = there;
    best = Math.max(best, score);
  }
  return partner;
}

function isSameAt(own: readonly Token[], here: number, others: readonly Token[], there: number): boolean {
  if (here < 0 || there < 0 || here >= own.length || there >= others.length) return false;
  const a = own[here];
  const b = others[there];
  return a.isFocus || b.isFocus ? a.isFocus === b.isFocus : a.word.key === b.word.key;
}

/** If the other side has numbers between the same words as this one: whether its bound leaves room for one of them. */
function rivalryOf(
  own: readonly Token[],
  numeral: Numeral,
  others: readonly Token[],
): "admits" | "excludes" | undefined {
  const isInItsPlace = ({ end, wordingStart }: Numeral): boolean =>
    isSameAt(own, numeral.end, others, end) ||
    isSameAt(own, numeral.wordingStart - 1, others, wordingStart - 1);
  const rivals = others.flatMap((other) =>
    other.numeral && isInItsPlace(other.numeral) ? other.numeral : [],
  );
  if (rivals.length === 0) return undefined;
  return rivals.some((rival) => admits(numeral, rival)) ? "admits" : "excludes";
}

/** Writes `FEATURE_COUNT` numbers for each of a side's words. */
function describe(
  own: readonly Token[],
  others: readonly Token[],
  isHypothesis: boolean,
  out: Float32Array,
): void {
  const partners: number[] = [];
  // The partners of the content words alone.
  const links: number[] = [];
  for (let at = 0; at < own.length; at++) {
    partners.push(partnerOf(own, at, others));
    links.push(own[at].word.terms.length > 0 ? partners[at] : -1);
  }
  const othersNameDay = others.some(({ word }) => word.isDay);
  let previous = -1;
  for (let at = 0, column = 0; at < own.length; at++) {
    const token = own[at];
    const { word, numeral } = token;
    const there = partners[at];
    const partner = there < 0 ? undefined : others[there];
    const match = partner ? likeness(token, partner) : 0;
    const isContent = word.terms.length > 0;
    const jump = links[at] >= 0 && previous >= 0 ? there - links[previous] - (at - previous) : 0;
    if (links[at] >= 0) previous = at;
    // In "A sued B" and "B sued A", words cross the verb both ways.
    let forward = 0;
    let back = 0;
    for (let each = 0; each < own.length && links[at] >= 0; each++) {
      if (each < at && links[each] > there) forward++;
      if (each > at && links[each] >= 0 && links[each] < there) back++;
    }
    const rivalry = numeral && !token.isFocus ? rivalryOf(own, numeral, others) : undefined;
    out[column++] = +isHypothesis;
    out[column++] = +isContent;
    out[column++] = +(word.isCapitalized && at > 0);
    out[column++] = +(word.number !== undefined);
    out[column++] = +word.isTime;
    out[column++] = +word.isSpeech;
    out[column++] = +(word.verb === "past");
    out[column++] = +(word.outcome !== undefined);
    out[column++] = +word.isNegation;
    out[column++] = +(word.cue === "future" || word.cue === "hedge");
    out[column++] = +(word.cue === "retraction");
    out[column++] = +(at === 0);
    out[column++] = Math.min(2, at / 20);
    out[column++] = token.entry.rarity;
    out[column++] = match > 0 ? 0 : token.entry.rarity * Number(isContent);
    out[column++] = +(match === 1);
    out[column++] = Math.max(0, match);
    out[column++] = +(match < 0);
    out[column++] = +(word.text === partner?.word.text);
    out[column++] = +(rivalry !== undefined && !partner);
    out[column++] = +(rivalry === "admits");
    out[column++] = Math.tanh(Math.max(0, jump) / 4);
    out[column++] = Math.tanh(Math.max(0, -jump) / 4);
    out[column++] = Math.tanh(forward);
    out[column++] = Math.tanh(back);
    out[column++] = +(
      forward > 0 &&
      back > 0 &&
      word.verb !== undefined &&
      token.isPassive === partner?.isPassive
    );
    out[column++] = +(there >= 0 && isSameAt(own, at - 1, others, there - 1));
    out[column++] = +(there >= 0 && isSameAt(own, at + 1, others, there + 1));
    out[column++] = Math.min(2, Math.max(0, there) / 20);
    out[column++] = +token.isNegated;
    out[column++] = +(isContent && partner !== undefined && partner.isNegated !== token.isNegated);
    out[column++] = +token.isOpen;
    out[column++] = +(isContent && partner?.isOpen === true);
    out[column++] = +token.isPassive;
    out[column++] = +(partner?.isPassive === true);
    out[column++] = +token.isFocus;
    out[column++] = token.nearFocus;
    out[column++] = isContent ? (partner?.nearFocus ?? 0) : 0;
    out[column++] = +(!partner && word.isDay && othersNameDay);
    out[column++] = others.length / 40;
  }
}
