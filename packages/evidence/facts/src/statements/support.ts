import { logistic } from "@mas/experts";
import { groups } from "d3-array";
import type { Analysis } from "../analysis.js";
import type { Verdict } from "../entailment/compare.js";
import { agree, amountsClash } from "../figures/values.js";
import { type Line, termsIn } from "../reading/collection.js";
import type { Statement } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { clashes, coverage, sharedCount, type Wording } from "../reading/wording.js";
import { logOdds, type Row, weigh } from "../scoring.js";
import { matchedAmounts, sameFactChance } from "./same-fact.js";

/** A wrong support is worse than none. */
const MIN_CHANCE = 0.85;
/** From this chance of a contradiction, a sentence is no support, however alike its words. */
const MAX_CONTRADICTION = 0.4;
/** A sentence is not put to the network if it has less of the statement's words than this, or a lower chance without it. */
const WORTH_ASKING = { cover: 0.15, chance: 0.4 };
/** So many of a source's sentences are judged: those most like the statement. */
const MAX_OF_SOURCE = 3;

/** The best sentence of each source, among the candidates, that tells what the statement tells. */
export function supportOf(
  analysis: Analysis,
  own: Statement,
  candidates: readonly Statement[],
  predicate?: number,
): Line[] {
  const supports = (other: Statement): boolean =>
    !amountsClash(own, other) &&
    coverage(own, other.terms) >= WORTH_ASKING.cover &&
    isSupport(analysis, own, other, predicate);
  return groups(candidates, ({ line }) => line.article.source)
    .flatMap(([, others]) => others.slice(0, MAX_OF_SOURCE).find(supports)?.line ?? [])
    .sort((a, b) => a.sentence.id - b.sentence.id);
}

/** Weighs the evidence from the cheapest to the dearest, and stops once the answer is settled. */
function isSupport(analysis: Analysis, own: Statement, other: Statement, predicate?: number): boolean {
  const { support: weights, compare } = analysis.entailment;
  const ofWords = weights.bias + weigh(weights, describeSupport(analysis, own, other, predicate));
  if (logistic(ofWords) < WORTH_ASKING.chance) return false;
  const verdict = compare(other, own);
  if (verdict.contradicts >= MAX_CONTRADICTION) return false;
  const passes = (tellsMain: number): boolean =>
    logistic(ofWords + weigh(weights, describeVerdict(verdict, tellsMain))) >= MIN_CHANCE;
  return passes(0) === passes(1) ? passes(0) : passes(compare(other, mainClaimOf(own, predicate)).tells);
}

/** `predicate` is the token of the main verb, if it is known. */
export function mainClaimOf(own: Statement, predicate?: number): Wording {
  if (own.clauses.length === 1) return own;
  return own.claims.find(({ end }) => predicate !== undefined && predicate < end) ?? own.claims[0] ?? own;
}

/** The network's verdict on the whole statement, and its chance that the main claim is told. */
export function describeVerdict({ tells, implies, contradicts }: Verdict, tellsMain: number): Row {
  return { tells: logOdds(tells), implies: logOdds(implies), contradicts, tellsMain: logOdds(tellsMain) };
}

/** What is weighed beside the network's verdicts. */
export function describeSupport(
  { model }: Analysis,
  own: Statement,
  other: Statement,
  predicate?: number,
): Row {
  const main = mainClaimOf(own, predicate);
  const named = predicate === undefined ? [] : own.line.words[predicate].terms;
  return {
    sameFact: logOdds(sameFactChance(model, own, other)),
    mainCover: coverage(main, other.terms),
    firstCover: coverage(own.claims[0] ?? own, other.terms),
    articleCover: coverage(own, termsIn(other.line.article)),
    hasPredicate: sharedCount(named.length > 0 ? named : main.verbs, other.terms) > 0,
    sharesVerb: sharedCount(own.verbs, other.verbs) > 0,
    daysClash: clashes(own.days, other.days),
    sharesAmount: matchedAmounts(own, other, agree) > 0,
    daysApart: Math.log(1 + Math.abs(daysBetween(own.line.article, other.line.article))),
    otherDepth: Math.log(1 + other.line.sentence.index),
  };
}
