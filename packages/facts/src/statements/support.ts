import type { Analysis } from "../analysis.js";
import { amountsClash } from "../figures/values.js";
import { type Line, termsIn } from "../reading/collection.js";
import type { Statement } from "../reading/statement.js";
import { coverage } from "../reading/wording.js";
import { chanceOf, logOdds, type Row, weigh } from "../scoring.js";
import { describeStatements } from "./same-fact.js";

const MIN_CHANCE = 0.6;
/** From this chance of a contradiction, a sentence is no support, however alike its words. */
const MAX_CONTRADICTION = 0.4;
/** So many of a source's sentences are judged: those most like the statement. */
const MAX_OF_SOURCE = 3;

/** The best sentence of each source, among the candidates, that tells what the statement tells. */
export function supportOf(analysis: Analysis, own: Statement, candidates: readonly Statement[]): Line[] {
  const bySource = new Map<number, Statement[]>();
  for (const other of candidates)
    bySource.set(other.line.article.source, [...(bySource.get(other.line.article.source) ?? []), other]);
  const supports = (other: Statement): boolean => {
    if (amountsClash(own.amounts, other.amounts)) return false;
    const row = describeSupport(analysis, own, other);
    return +row.contradicts < MAX_CONTRADICTION && weigh(analysis.entailment.support, row) >= MIN_CHANCE;
  };
  return [...bySource.values()]
    .flatMap((others) => others.slice(0, MAX_OF_SOURCE).find(supports)?.line ?? [])
    .sort((a, b) => a.sentence.id - b.sentence.id);
}

/** The network's verdict on the two sentences, and what the rest of the input adds to it. */
export function describeSupport(
  { collection, model, entailment }: Analysis,
  own: Statement,
  other: Statement,
): Row {
  const { tells, implies, contradicts } = entailment.compare(other, own);
  const pair = describeStatements(collection, own, other);
  return {
    tells: logOdds(tells),
    implies: logOdds(implies),
    contradicts,
    sameFact: logOdds(chanceOf(model.sentences, pair)),
    cover: coverage(collection, own, other.terms),
    firstClaimCover: coverage(collection, own.claims[0] ?? own, other.terms),
    articleCover: coverage(collection, own, termsIn(other.line.article)),
    plainCover: pair.plainCover,
    sharesVerb: +pair.sharedVerbs > 0,
    verbsClash: pair.verbsClash,
    daysClash: pair.daysClash,
    futureDiffers: pair.futureDiffers,
    negationDiffers: pair.negationDiffers,
    sharesAmount: +pair.sharedAmounts > 0,
    daysApart: Math.log(1 + +pair.daysApart),
    isLead: own.line.sentence.index === 0,
    otherDepth: Math.log(1 + other.line.sentence.index),
  };
}
