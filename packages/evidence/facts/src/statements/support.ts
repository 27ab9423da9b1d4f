import type { Analysis } from "../analysis.js";
import { amountsClash } from "../figures/values.js";
import { type Line, termsIn } from "../reading/collection.js";
import type { Statement } from "../reading/statement.js";
import { coverage, sharedCount, type Wording } from "../reading/wording.js";
import { chanceOf, logOdds, type Row, weigh } from "../scoring.js";
import { describeStatements } from "./same-fact.js";

/** A wrong support is worse than none. */
const MIN_CHANCE = 0.85;
/** From this chance of a contradiction, a sentence is no support, however alike its words. */
const MAX_CONTRADICTION = 0.4;
/** A sentence with less than this share of the statement's words is not worth the network's time. */
const MIN_COVER = 0.15;
/** So many of a source's sentences are judged: those most like the statement. */
const MAX_OF_SOURCE = 3;

/** The best sentence of each source, among the candidates, that tells what the statement tells. */
export function supportOf(
  analysis: Analysis,
  own: Statement,
  candidates: readonly Statement[],
  predicate?: number,
): Line[] {
  const bySource = new Map<number, Statement[]>();
  for (const other of candidates)
    bySource.set(other.line.article.source, [...(bySource.get(other.line.article.source) ?? []), other]);
  const supports = (other: Statement): boolean => {
    if (
      amountsClash(own.amounts, other.amounts) ||
      coverage(analysis.collection, own, other.terms) < MIN_COVER
    )
      return false;
    const row = describeSupport(analysis, own, other, predicate);
    return +row.contradicts < MAX_CONTRADICTION && weigh(analysis.entailment.support, row) >= MIN_CHANCE;
  };
  return [...bySource.values()]
    .flatMap((others) => others.slice(0, MAX_OF_SOURCE).find(supports)?.line ?? [])
    .sort((a, b) => a.sentence.id - b.sentence.id);
}

/** The network's verdicts, and what the rest of the input adds to them. `predicate` is the token of the main verb, if it is known. */
export function describeSupport(
  { collection, model, entailment }: Analysis,
  own: Statement,
  other: Statement,
  predicate?: number,
): Row {
  const main: Wording =
    own.claims.find(({ end }) => predicate !== undefined && predicate < end) ?? own.claims[0] ?? own;
  const named = predicate === undefined ? [] : own.line.words[predicate].terms;
  const { tells, implies, contradicts } = entailment.compare(other, own);
  const pair = describeStatements(collection, own, other);
  return {
    tells: logOdds(tells),
    implies: logOdds(implies),
    contradicts,
    tellsMain: logOdds(entailment.compare(other, main).tells),
    sameFact: logOdds(chanceOf(model.sentences, pair)),
    mainCover: coverage(collection, main, other.terms),
    firstCover: coverage(collection, own.claims[0] ?? own, other.terms),
    articleCover: coverage(collection, own, termsIn(other.line.article)),
    hasPredicate: sharedCount(named.length > 0 ? named : main.verbs, other.terms) > 0,
    sharesVerb: +pair.sharedVerbs > 0,
    daysClash: pair.daysClash,
    sharesAmount: +pair.sharedAmounts > 0,
    daysApart: Math.log(1 + +pair.daysApart),
    otherDepth: Math.log(1 + other.line.sentence.index),
  };
}
