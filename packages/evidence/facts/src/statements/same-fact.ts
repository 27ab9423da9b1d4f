import type { Ensemble } from "@mas/experts";
import { agree, amountsClash, countAlike } from "../figures/values.js";
import type { Mention } from "../reading/collection.js";
import type { Claim, Statement } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { clashes, cosine, sharedCount, type Wording } from "../reading/wording.js";
import { chanceOf, type Features } from "../scoring.js";

export interface SameFactModel {
  readonly sentences: Ensemble;
  readonly clauses: Ensemble;
}

interface ClaimPair {
  readonly own: Claim;
  readonly other: Claim;
}

export interface ClaimMatch extends ClaimPair {
  readonly chance: number;
}

/** Clauses that share less than this are not compared. */
export const MIN_CLAUSE_COSINE = 0.2;

/** The sums over the terms that two wordings share. */
interface Shared {
  terms: number;
  weight: number;
  squares: number;
  general: number;
  names: number;
  plain: number;
  readonly pairs: number;
  /** The cosine of two sentences' nearest clauses. Two clauses are judged by themselves, and have 0. */
  readonly nearestClauses: number;
}

export type Pair = [Wording, Wording, Shared];

export const PAIR_FEATURES: Features<Pair> = {
  cosine: (a, b, shared) => shared.squares / Math.sqrt(a.squares * b.squares || 1),
  lesserCover: (a, b, shared) => shared.weight / Math.max(a.weight, b.weight, 1),
  greaterCover: (a, b, shared) => shared.weight / (Math.min(a.weight, b.weight) || 1),
  lesserGeneralCover: (a, b, shared) => shared.general / Math.max(a.generalWeight, b.generalWeight, 1),
  greaterGeneralCover: (a, b, shared) => shared.general / (Math.min(a.generalWeight, b.generalWeight) || 1),
  sharedTerms: (_a, _b, shared) => shared.terms,
  sharedWeight: (_a, _b, shared) => shared.weight,
  sharedGeneralWeight: (_a, _b, shared) => shared.general,
  sharedPlainWeight: (_a, _b, shared) => shared.plain,
  plainCover: (a, b, shared) => shared.plain / Math.sqrt(a.plainWeight * b.plainWeight || 1),
  sharedPairs: (_a, _b, shared) => shared.pairs,
  pairCover: (a, b, shared) => shared.pairs / (Math.min(a.pairs.length, b.pairs.length) || 1),
  sharedNames: (_a, _b, shared) => shared.names,
  unsharedNames: (a, b, shared) => Math.min(a.names, b.names) - shared.names,
  sharedVerbs: (a, b) => sharedCount(a.verbs, b.verbs),
  verbsClash: (a, b) => clashes(a.verbs, b.verbs),
  sharedOutcomes: (a, b) => matchedAmounts(a, b, shareOutcome),
  sharedAmounts: (a, b) => matchedAmounts(a, b, agree),
  amountsClash: (a, b) => amountsClash(a, b) && amountsClash(b, a),
  sharedDays: (a, b) => sharedCount(a.days, b.days),
  daysClash: (a, b) => clashes(a.days, b.days),
  negationDiffers: (a, b) => a.isNegated !== b.isNegated,
  futureDiffers: (a, b) => a.cues.includes("future") !== b.cues.includes("future"),
  fewerTerms: (a, b) => Math.min(a.terms.length, b.terms.length),
  moreTerms: (a, b) => Math.max(a.terms.length, b.terms.length),
  nearestClauses: (_a, _b, shared) => shared.nearestClauses,
  daysApart: (a, b) => Math.abs(daysBetween(a.line.article, b.line.article)),
  sameArticle: (a, b) => a.line.article === b.line.article,
  earlierIndex: (a, b) => Math.min(a.line.sentence.index, b.line.sentence.index),
  laterIndex: (a, b) => Math.max(a.line.sentence.index, b.line.sentence.index),
};

/** The chance that two sentences would repeat each other. */
export function sameFactChance({ sentences }: SameFactModel, own: Statement, other: Statement): number {
  return chanceOf(sentences, PAIR_FEATURES, sentencePair(own, other));
}

/** Each of a statement's claims with the other's nearest, and the chance that they tell one fact. */
export function matchClaims({ clauses }: SameFactModel, own: Statement, other: Statement): ClaimMatch[] {
  return own.claims.flatMap((claim) => {
    const nearest = nearestClaims([claim], other.claims);
    if (!nearest || nearest.cosine < MIN_CLAUSE_COSINE) return [];
    return {
      own: claim,
      other: nearest.other,
      chance: chanceOf(clauses, PAIR_FEATURES, pairOf(claim, nearest.other)),
    };
  });
}

export function nearestClaims(
  ownClaims: readonly Claim[],
  otherClaims: readonly Claim[],
): (ClaimPair & { readonly cosine: number }) | undefined {
  let best: (ClaimPair & { cosine: number }) | undefined;
  for (const own of ownClaims) {
    for (const other of otherClaims) {
      const likeness = cosine(own, other);
      if (likeness > (best?.cosine ?? 0)) best = { own, other, cosine: likeness };
    }
  }
  return best;
}

export function sentencePair(a: Statement, b: Statement): Pair {
  return pairOf(a, b, nearestClaims(a.claims, b.claims)?.cosine);
}

export function pairOf(a: Wording, b: Wording, nearestClauses = 0): Pair {
  const { weights, generalWeights, isName } = a.line.collection;
  const pairs = sharedCount(a.pairs, b.pairs);
  const shared = { terms: 0, weight: 0, squares: 0, general: 0, names: 0, plain: 0, pairs, nearestClauses };
  for (const term of a.terms) {
    if (!b.terms.includes(term)) continue;
    shared.terms++;
    shared.weight += weights[term];
    shared.squares += weights[term] ** 2;
    shared.general += generalWeights[term];
    if (isName[term]) shared.names++;
    else shared.plain += weights[term];
  }
  return [a, b, shared];
}

function shareOutcome(a: Mention, b: Mention): boolean {
  return a.outcome !== undefined && countAlike(a, b);
}

export function matchedAmounts(a: Wording, b: Wording, isMatch: typeof shareOutcome): number {
  if (a.amounts.length === 0 || b.amounts.length === 0) return 0;
  const matchedIn = (own: Wording, other: Wording): number =>
    own.amounts.filter((amount) => other.amounts.some((each) => isMatch(amount, each))).length;
  return Math.min(matchedIn(a, b), matchedIn(b, a));
}
