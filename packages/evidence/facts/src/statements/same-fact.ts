import type { Ensemble } from "@mas/experts";
import type { Amount } from "../figures/find.js";
import { agree, amountsClash, countAlike } from "../figures/values.js";
import type { Collection } from "../reading/collection.js";
import type { Claim, Statement } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { clashes, cosine, sharedCount, type Wording } from "../reading/wording.js";
import { chanceOf } from "../scoring.js";

export const PAIR_FEATURES = [
  "cosine",
  "lesserCover",
  "greaterCover",
  "lesserGeneralCover",
  "greaterGeneralCover",
  "sharedTerms",
  "sharedWeight",
  "sharedGeneralWeight",
  "sharedPlainWeight",
  "plainCover",
  "sharedPairs",
  "pairCover",
  "sharedNames",
  "unsharedNames",
  "sharedVerbs",
  "verbsClash",
  "sharedOutcomes",
  "sharedAmounts",
  "amountsClash",
  "sharedDays",
  "daysClash",
  "negationDiffers",
  "futureDiffers",
  "fewerTerms",
  "moreTerms",
  "nearestClauses",
  "daysApart",
  "sameArticle",
  "earlierIndex",
  "laterIndex",
] as const;

export type PairRow = Record<(typeof PAIR_FEATURES)[number], number | boolean>;

export interface SameFactModel {
  readonly sentences: Ensemble;
  readonly clauses: Ensemble;
}

export interface ClaimPair {
  readonly own: Claim;
  readonly other: Claim;
}

export interface ClaimMatch extends ClaimPair {
  readonly chance: number;
}

/** Clauses that share less than this are not compared. */
export const MIN_CLAUSE_COSINE = 0.2;

/** For each of the others, the chance that it and the statement would repeat each other. */
export function sameFactChances(
  collection: Collection,
  { sentences }: SameFactModel,
  own: Statement,
  others: readonly Statement[],
): number[] {
  return others.map((other) => chanceOf(sentences, describeStatements(collection, own, other)));
}

/** Each of the statement's claims with the nearest claim of each of the others, and the chance that they tell one fact. */
export function matchClaims(
  collection: Collection,
  { clauses }: SameFactModel,
  own: Statement,
  others: readonly Statement[],
): ClaimMatch[] {
  const matches: ClaimMatch[] = [];
  for (const other of others) {
    for (const claim of own.claims) {
      const nearest = nearestClaims(collection, [claim], other.claims);
      if (!nearest || nearest.cosine < MIN_CLAUSE_COSINE) continue;
      const chance = chanceOf(clauses, describePair(collection, claim, nearest.other));
      matches.push({ own: claim, other: nearest.other, chance });
    }
  }
  return matches;
}

export function nearestClaims(
  collection: Collection,
  ownClaims: readonly Claim[],
  otherClaims: readonly Claim[],
): (ClaimPair & { readonly cosine: number }) | undefined {
  let best: (ClaimPair & { cosine: number }) | undefined;
  for (const own of ownClaims) {
    for (const other of otherClaims) {
      const likeness = cosine(collection, own, other);
      if (likeness > (best?.cosine ?? 0)) best = { own, other, cosine: likeness };
    }
  }
  return best;
}

export function describeStatements(collection: Collection, a: Statement, b: Statement): PairRow {
  return describePair(collection, a, b, nearestClaims(collection, a.claims, b.claims)?.cosine);
}

/** `context` is the cosine of two sentences' nearest clauses. Two clauses are judged by themselves. */
export function describePair(collection: Collection, a: Wording, b: Wording, context = 0): PairRow {
  const { weights, generalWeights, isName } = collection;
  const shared = { terms: 0, weight: 0, squares: 0, general: 0, names: 0, plain: 0 };

  for (const term of a.terms) {
    if (!b.terms.includes(term)) continue;
    shared.terms++;
    shared.weight += weights[term];
    shared.squares += weights[term] ** 2;
    shared.general += generalWeights[term];
    if (isName[term]) shared.names++;
    else shared.plain += weights[term];
  }
  const sharedPairs = sharedCount(a.pairs, b.pairs);

  return {
    cosine: shared.squares / Math.sqrt(a.squares * b.squares || 1),
    lesserCover: shared.weight / Math.max(a.weight, b.weight, 1),
    greaterCover: shared.weight / (Math.min(a.weight, b.weight) || 1),
    lesserGeneralCover: shared.general / Math.max(a.generalWeight, b.generalWeight, 1),
    greaterGeneralCover: shared.general / (Math.min(a.generalWeight, b.generalWeight) || 1),
    sharedTerms: shared.terms,
    sharedWeight: shared.weight,
    sharedGeneralWeight: shared.general,
    sharedPlainWeight: shared.plain,
    plainCover: shared.plain / Math.sqrt(a.plainWeight * b.plainWeight || 1),
    sharedPairs,
    pairCover: sharedPairs / (Math.min(a.pairs.length, b.pairs.length) || 1),
    sharedNames: shared.names,
    unsharedNames: Math.min(a.names, b.names) - shared.names,
    sharedVerbs: sharedCount(a.verbs, b.verbs),
    verbsClash: clashes(a.verbs, b.verbs),
    sharedOutcomes: matchedAmounts(a, b, shareOutcome),
    sharedAmounts: matchedAmounts(a, b, agree),
    amountsClash: amountsClash(a.amounts, b.amounts) && amountsClash(b.amounts, a.amounts),
    sharedDays: sharedCount(a.days, b.days),
    daysClash: clashes(a.days, b.days),
    negationDiffers: a.isNegated !== b.isNegated,
    futureDiffers: a.cues.includes("future") !== b.cues.includes("future"),
    fewerTerms: Math.min(a.terms.length, b.terms.length),
    moreTerms: Math.max(a.terms.length, b.terms.length),
    nearestClauses: context,
    daysApart: Math.abs(daysBetween(a.line.article, b.line.article)),
    sameArticle: a.line.article === b.line.article,
    earlierIndex: Math.min(a.line.sentence.index, b.line.sentence.index),
    laterIndex: Math.max(a.line.sentence.index, b.line.sentence.index),
  };
}

function shareOutcome(a: Amount, b: Amount): boolean {
  return a.outcome !== undefined && countAlike(a, b);
}

function matchedAmounts(a: Wording, b: Wording, isMatch: (a: Amount, b: Amount) => boolean): number {
  if (a.amounts.length === 0 || b.amounts.length === 0) return 0;
  const matchedIn = (own: Wording, other: Wording): number =>
    own.amounts.filter((amount) => other.amounts.some((each) => isMatch(amount, each))).length;
  return Math.min(matchedIn(a, b), matchedIn(b, a));
}
