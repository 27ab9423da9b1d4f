import type { Side } from "../entailment/alignment.js";
import { splitClauses } from "../reading/clauses.js";
import type { Collection, Line } from "../reading/collection.js";
import { statementOf } from "../reading/statement.js";
import { clashes, cosine, sharedCount, type Wording, wordingOf } from "../reading/wording.js";
import type { Amount } from "./find.js";
import { countAlike } from "./values.js";

/** An amount where it stands. */
export interface Mention {
  readonly amount: Amount;
  readonly line: Line;
}

/** The figure as the network reads it. A sentence that names nothing comes with the one before, which says what it is of. */
export function sideOf({ amount, line: { words, article, sentence } }: Mention): Required<Side> {
  const isBare = !words.some(({ isCapitalized, isTime }, at) => at > 0 && isCapitalized && !isTime);
  const before = (isBare && words.length <= MAX_BARE && article.lines[sentence.index - 1]?.words) || [];
  // The day of a running total, or of an attribution, is that of the report and not of the event.
  const attributions = splitClauses(words).filter(({ isAttribution }) => isAttribution);
  const isReportDay = (at: number): boolean =>
    words[at]?.isDay && (amount.isTotal || attributions.some(({ start, end }) => start <= at && at < end));
  const kept = [...words.keys()].filter(
    (at) => !isReportDay(at) && !(words[at].text === "on" && isReportDay(at + 1)),
  );
  return {
    words: [...before, ...kept.map((at) => words[at])],
    focus: before.length + kept.indexOf(amount.start),
  };
}

export const QUANTITY_FEATURES = [
  "hasOutcome",
  "isPeople",
  "unitsDiffer",
  "isMeasurement",
  "phraseCosine",
  "phraseExtras",
  "nearCosine",
  "clauseCosine",
  "sentenceCosine",
  "sharedNearTerms",
  "sharedVerbs",
  "verbsClash",
  "sameWordBefore",
  "sameWordAfter",
  "sharedNames",
  "fewerOwnNames",
  "moreOwnNames",
  "rarestOwnName",
  "daysClash",
  "partDiffers",
  "futureDiffers",
  "earlierIndex",
  "laterIndex",
  "otherAmounts",
  "largest",
  "first",
  "totals",
  "fewerOfKind",
  "moreOfKind",
] as const;

export type QuantityRow = Record<(typeof QUANTITY_FEATURES)[number], number | boolean>;

/** The words around an amount, without any number, and its standing among its article's amounts that count alike. */
interface Surroundings {
  readonly phrase: Wording;
  readonly near: Wording;
  readonly clause: Wording;
  readonly sentence: Wording;
  readonly isLargest: boolean;
  readonly isFirst: boolean;
  readonly valuesInArticle: number;
  readonly othersInSentence: number;
}

const NEAR = 5;
const MAX_BARE = 18;
const surroundings = new WeakMap<Amount, Surroundings>();

function surroundingsOf(collection: Collection, { amount, line }: Mention): Surroundings {
  let found = surroundings.get(amount);
  if (!found) {
    const isContext = (at: number): boolean =>
      !line.words[at].number && (at < amount.wordingStart || at >= amount.end);
    const read = (start: number, end: number): Wording => wordingOf(collection, line, start, end, isContext);
    const clause = statementOf(collection, line).clauses.find(({ end }) => end > amount.start) ?? amount;
    const alike = line.article.amounts.filter(
      (other) => countAlike(other, amount) && other.isForecast === amount.isForecast && !other.isVague,
    );
    found = {
      phrase: read(amount.end, amount.unitEnd),
      near: read(amount.wordingStart - NEAR, amount.unitEnd + NEAR),
      clause: read(clause.start, clause.end),
      sentence: read(0, line.words.length),
      isLargest: alike.every(({ isFormer, range }) => isFormer || range[0] <= amount.range[0]),
      isFirst: alike[0]?.range[0] === amount.range[0],
      valuesInArticle: new Set(alike.map(({ range }) => range[0])).size,
      othersInSentence: line.amounts.filter((other) => other !== amount && countAlike(other, amount)).length,
    };
    surroundings.set(amount, found);
  }
  return found;
}

/** What tells whether two amounts of one kind are one quantity, whatever their values. */
export function describeMentions(collection: Collection, first: Mention, second: Mention): QuantityRow {
  const { isName, weights } = collection;
  const a = surroundingsOf(collection, first);
  const b = surroundingsOf(collection, second);
  const namesOfA = a.clause.terms.filter((term) => isName[term] && !b.sentence.terms.includes(term));
  const namesOfB = b.clause.terms.filter((term) => isName[term] && !a.sentence.terms.includes(term));
  const { unit, outcome } = first.amount;
  return {
    hasOutcome: outcome !== undefined,
    isPeople: unit === "" && second.amount.unit === "",
    unitsDiffer: unit !== second.amount.unit,
    isMeasurement: /[$£€¥%]$/.test(unit),
    phraseCosine: cosine(collection, a.phrase, b.phrase),
    phraseExtras:
      a.phrase.terms.length + b.phrase.terms.length - 2 * sharedCount(a.phrase.terms, b.phrase.terms),
    nearCosine: cosine(collection, a.near, b.near),
    clauseCosine: cosine(collection, a.clause, b.clause),
    sentenceCosine: cosine(collection, a.sentence, b.sentence),
    sharedNearTerms: sharedCount(a.near.terms, b.near.terms),
    sharedVerbs: sharedCount(a.clause.verbs, b.clause.verbs),
    verbsClash: clashes(a.clause.verbs, b.clause.verbs),
    sameWordBefore: wordBefore(first) === wordBefore(second),
    sameWordAfter: wordAfter(first) === wordAfter(second),
    sharedNames: a.sentence.terms.filter((term) => isName[term] && b.sentence.terms.includes(term)).length,
    fewerOwnNames: Math.min(namesOfA.length, namesOfB.length),
    moreOwnNames: Math.max(namesOfA.length, namesOfB.length),
    rarestOwnName: namesOfA.concat(namesOfB).reduce((rarest, term) => Math.max(rarest, weights[term]), 0),
    daysClash: clashes(a.clause.days, b.clause.days),
    partDiffers: first.amount.isPart !== second.amount.isPart,
    futureDiffers: first.amount.isForecast !== second.amount.isForecast,
    earlierIndex: Math.min(first.line.sentence.index, second.line.sentence.index),
    laterIndex: Math.max(first.line.sentence.index, second.line.sentence.index),
    otherAmounts: Math.max(a.othersInSentence, b.othersInSentence),
    largest: Number(a.isLargest) + Number(b.isLargest),
    first: Number(a.isFirst) + Number(b.isFirst),
    totals: Number(first.amount.isTotal) + Number(second.amount.isTotal),
    fewerOfKind: Math.min(a.valuesInArticle, b.valuesInArticle),
    moreOfKind: Math.max(a.valuesInArticle, b.valuesInArticle),
  };
}

function wordBefore({ amount, line }: Mention): string | undefined {
  return line.words[amount.wordingStart - 1]?.text;
}

function wordAfter({ amount, line }: Mention): string | undefined {
  return line.words[amount.unitEnd]?.text;
}
