import type { Side } from "../entailment/alignment.js";
import { statementOf } from "../reading/statement.js";
import { clashes, cosine, sharedCount, Wording } from "../reading/wording.js";
import type { Features } from "../scoring.js";
import type { Amount } from "./find.js";
import { alikeIn, type Mention } from "./kinds.js";
import { countAlike } from "./values.js";

/** The figure as the network reads it. A sentence that names nothing comes with the one before, which says what it is of. */
export function sideOf({ amount, line }: Mention): Required<Side> {
  const { words, article, sentence } = line;
  const isBare = !words.some(({ isCapitalized, isTime }, at) => at > 0 && isCapitalized && !isTime);
  const before = (isBare && words.length <= MAX_BARE && article.lines[sentence.index - 1]?.words) || [];
  // The day of a running total, or of an attribution, is that of the report and not of the event.
  const attributions = statementOf(line).clauses.filter(({ isAttribution }) => isAttribution);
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

/** The words around an amount, without any number, and its standing among its article's amounts that count alike. */
interface Surroundings extends Mention {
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

function surroundingsOf({ amount, line }: Mention): Surroundings {
  let found = surroundings.get(amount);
  if (!found) {
    const { words } = line;
    const isContext = (at: number): boolean =>
      !words[at].number && (at < amount.wordingStart || at >= amount.end);
    const read = (start: number, end: number): Wording => new Wording(line, start, end, isContext);
    const clause = statementOf(line).clauses.find(({ end }) => end > amount.start) ?? amount;
    const alike = alikeIn(line.article, amount).filter(
      (other) => other.isForecast === amount.isForecast && !other.isVague,
    );
    found = {
      amount,
      line,
      phrase: read(amount.end, amount.unitEnd),
      near: read(amount.wordingStart - NEAR, amount.unitEnd + NEAR),
      clause: read(clause.start, clause.end),
      sentence: read(0, words.length),
      isLargest: alike.every(({ isFormer, range }) => isFormer || range[0] <= amount.range[0]),
      isFirst: alike[0]?.range[0] === amount.range[0],
      valuesInArticle: new Set(alike.map(({ range }) => range[0])).size,
      othersInSentence: line.amounts.filter((other) => other !== amount && countAlike(other, amount)).length,
    };
    surroundings.set(amount, found);
  }
  return found;
}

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
  hasOutcome: (a) => a.amount.outcome !== undefined,
  isPeople: (a, b) => a.amount.unit === "" && b.amount.unit === "",
  unitsDiffer: (a, b) => a.amount.unit !== b.amount.unit,
  isMeasurement: (a) => /[$£€¥%]$/.test(a.amount.unit),
  phraseCosine: (a, b) => cosine(a.phrase, b.phrase),
  phraseExtras: ({ phrase: a }, { phrase: b }) =>
    a.terms.length + b.terms.length - 2 * sharedCount(a.terms, b.terms),
  nearCosine: (a, b) => cosine(a.near, b.near),
  clauseCosine: (a, b) => cosine(a.clause, b.clause),
  sentenceCosine: (a, b) => cosine(a.sentence, b.sentence),
  sharedNearTerms: (a, b) => sharedCount(a.near.terms, b.near.terms),
  sharedVerbs: (a, b) => sharedCount(a.clause.verbs, b.clause.verbs),
  verbsClash: (a, b) => clashes(a.clause.verbs, b.clause.verbs),
  sameWordBefore: (a, b) => textAt(a, a.amount.wordingStart - 1) === textAt(b, b.amount.wordingStart - 1),
  sameWordAfter: (a, b) => textAt(a, a.amount.unitEnd) === textAt(b, b.amount.unitEnd),
  sharedNames: (a, b) =>
    a.sentence.terms.filter((term) => isName(a, term) && b.sentence.terms.includes(term)).length,
  fewerOwnNames: (_a, _b, ofA, ofB) => Math.min(ofA.length, ofB.length),
  moreOwnNames: (_a, _b, ofA, ofB) => Math.max(ofA.length, ofB.length),
  rarestOwnName: ({ line }, _b, ofA, ofB) =>
    ofA.concat(ofB).reduce((rarest, term) => Math.max(rarest, line.collection.weights[term]), 0),
  daysClash: (a, b) => clashes(a.clause.days, b.clause.days),
  partDiffers: (a, b) => a.amount.isPart !== b.amount.isPart,
  futureDiffers: (a, b) => a.amount.isForecast !== b.amount.isForecast,
  earlierIndex: (a, b) => Math.min(a.line.sentence.index, b.line.sentence.index),
  laterIndex: (a, b) => Math.max(a.line.sentence.index, b.line.sentence.index),
  otherAmounts: (a, b) => Math.max(a.othersInSentence, b.othersInSentence),
  largest: (a, b) => Number(a.isLargest) + Number(b.isLargest),
  first: (a, b) => Number(a.isFirst) + Number(b.isFirst),
  totals: (a, b) => Number(a.amount.isTotal) + Number(b.amount.isTotal),
  fewerOfKind: (a, b) => Math.min(a.valuesInArticle, b.valuesInArticle),
  moreOfKind: (a, b) => Math.max(a.valuesInArticle, b.valuesInArticle),
};

function isName({ line }: Mention, term: number): boolean {
  return line.collection.isName[term] === 1;
}

function textAt({ line }: Mention, at: number): string | undefined {
  return line.words[at]?.text;
}
