import { perObject } from "@mas/experts";
import type { Side } from "../entailment/alignment.js";
import type { Mention } from "../reading/collection.js";
import { statementOf } from "../reading/statement.js";
import { clashes, cosine, sharedCount, Wording } from "../reading/wording.js";
import { textAt } from "../reading/words.js";
import type { Features } from "../scoring.js";
import { alikeIn } from "./kinds.js";
import { countAlike } from "./values.js";

/** The figure as the network reads it. A sentence that names nothing comes with the one before, which says what it is of. */
export function sideOf({ line, isTotal, start: focus }: Mention): Required<Side> {
  const { words, article, sentence } = line;
  const isBare = !words.some(({ isCapitalized, isTime }, at) => at > 0 && isCapitalized && !isTime);
  const before = (isBare && words.length <= MAX_BARE && article.lines[sentence.index - 1]?.words) || [];
  // The day of a running total, or of an attribution, is that of the report and not of the event.
  const attributions = statementOf(line).clauses.filter(({ isAttribution }) => isAttribution);
  const isReportDay = (at: number): boolean =>
    words[at]?.isDay && (isTotal || attributions.some(({ start, end }) => start <= at && at < end));
  const kept = [...words.keys()].filter(
    (at) => !isReportDay(at) && !(words[at].text === "on" && isReportDay(at + 1)),
  );
  return {
    words: [...before, ...kept.map((at) => words[at])],
    focus: before.length + kept.indexOf(focus),
  };
}

/** The words around an amount, without any number, and its standing among its article's amounts that count alike. */
interface Surroundings {
  readonly own: Mention;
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

const surroundingsOf = perObject((own: Mention): Surroundings => {
  const { line, wordingStart, start, end, unitEnd, range } = own;
  const isContext = (at: number): boolean => !line.words[at].number && (at < wordingStart || at >= end);
  const read = (from: number, to: number): Wording => new Wording(line, from, to, isContext);
  const clause = statementOf(line).clauses.find((each) => each.end > start) ?? own;
  const alike = alikeIn(line.article, own).filter(
    (each) => each.isForecast === own.isForecast && !each.isVague,
  );
  return {
    own,
    phrase: read(end, unitEnd),
    near: read(wordingStart - NEAR, unitEnd + NEAR),
    clause: read(clause.start, clause.end),
    sentence: read(0, line.words.length),
    isLargest: alike.every((other) => other.isFormer || other.range[0] <= range[0]),
    isFirst: alike[0]?.range[0] === range[0],
    valuesInArticle: new Set(alike.map((other) => other.range[0])).size,
    othersInSentence: line.amounts.filter((other) => other !== own && countAlike(other, own)).length,
  };
});

/** Two amounts of one kind, and for each the names of its clause that the other's sentence lacks. */
export type MentionPair = [Surroundings, Surroundings, number[], number[]];

export function mentionPair(first: Mention, second: Mention): MentionPair {
  const [a, b] = [surroundingsOf(first), surroundingsOf(second)];
  const ownNames = (own: Surroundings, other: Surroundings): number[] =>
    own.clause.terms.filter((term) => isName(own, term) && !other.sentence.terms.includes(term));
  return [a, b, ownNames(a, b), ownNames(b, a)];
}

/** What tells whether two amounts of one kind are one quantity, whatever their values. */
export const QUANTITY_FEATURES: Features<MentionPair> = {
  hasOutcome: (a) => a.own.outcome !== undefined,
  isPeople: (a, b) => a.own.unit === "" && b.own.unit === "",
  unitsDiffer: (a, b) => a.own.unit !== b.own.unit,
  isMeasurement: (a) => /[$£€¥%]$/.test(a.own.unit),
  phraseCosine: (a, b) => cosine(a.phrase, b.phrase),
  phraseExtras: ({ phrase: a }, { phrase: b }) =>
    a.terms.length + b.terms.length - 2 * sharedCount(a.terms, b.terms),
  nearCosine: (a, b) => cosine(a.near, b.near),
  clauseCosine: (a, b) => cosine(a.clause, b.clause),
  sentenceCosine: (a, b) => cosine(a.sentence, b.sentence),
  sharedNearTerms: (a, b) => sharedCount(a.near.terms, b.near.terms),
  sharedVerbs: (a, b) => sharedCount(a.clause.verbs, b.clause.verbs),
  verbsClash: (a, b) => clashes(a.clause.verbs, b.clause.verbs),
  sameWordBefore: (a, b) =>
    textAt(a.own.line.words, a.own.wordingStart - 1) === textAt(b.own.line.words, b.own.wordingStart - 1),
  sameWordAfter: (a, b) =>
    textAt(a.own.line.words, a.own.unitEnd) === textAt(b.own.line.words, b.own.unitEnd),
  sharedNames: (a, b) =>
    a.sentence.terms.filter((term) => isName(a, term) && b.sentence.terms.includes(term)).length,
  fewerOwnNames: (_a, _b, ofA, ofB) => Math.min(ofA.length, ofB.length),
  moreOwnNames: (_a, _b, ofA, ofB) => Math.max(ofA.length, ofB.length),
  rarestOwnName: ({ own: { line } }, _b, ofA, ofB) =>
    ofA.concat(ofB).reduce((rarest, term) => Math.max(rarest, line.collection.weights[term]), 0),
  daysClash: (a, b) => clashes(a.clause.days, b.clause.days),
  partDiffers: (a, b) => a.own.isPart !== b.own.isPart,
  futureDiffers: (a, b) => a.own.isForecast !== b.own.isForecast,
  earlierIndex: (a, b) => Math.min(a.own.line.sentence.index, b.own.line.sentence.index),
  laterIndex: (a, b) => Math.max(a.own.line.sentence.index, b.own.line.sentence.index),
  otherAmounts: (a, b) => Math.max(a.othersInSentence, b.othersInSentence),
  largest: (a, b) => Number(a.isLargest) + Number(b.isLargest),
  first: (a, b) => Number(a.isFirst) + Number(b.isFirst),
  totals: (a, b) => Number(a.own.isTotal) + Number(b.own.isTotal),
  fewerOfKind: (a, b) => Math.min(a.valuesInArticle, b.valuesInArticle),
  moreOfKind: (a, b) => Math.max(a.valuesInArticle, b.valuesInArticle),
};

function isName({ own: { line } }: Surroundings, term: number): boolean {
  return line.collection.isName[term] === 1;
}
