import { logistic } from "@mas/experts";
import type { Grounds } from "../model.js";
import type { Mention } from "../reading/collection.js";
import { daysBetween } from "../reading/time.js";
import { chanceOf, logOdds, type Row, weigh } from "../scoring.js";
import { grows, namesAsFormer } from "./age.js";
import { alikeIn } from "./kinds.js";
import { continuedChance } from "./running-count.js";
import { mentionPair, QUANTITY_FEATURES, sideOf } from "./same-quantity.js";
import { agree } from "./values.js";

/** Below this chance, two different values are of two quantities. */
export const MIN_RIVAL_CHANCE = 0.3;
/** If even this high an answer from the network would not make two figures rivals, the network is not run. */
const BEST_VERDICT = 0.99;
const LONG_APART_DAYS = 180;
const YEAR = /^(?:1[89]|20)\d\d$/;
/** Causes that can be counted. "Storms" and "floods" are as often one event. */
const BLAST = /^(?:bomb|bombing|blast|explosion)(s?)$/;

/** The chance that two different values are of one quantity. `later` is not the older of the two. */
export function rivalChance(grounds: Grounds, earlier: Mention, later: Mention): number {
  if (namesAsFormer(later, earlier) || namesAsFormer(earlier, later)) return 1;
  if (areApart(earlier, later)) return 0;
  const least = continuedChance(earlier, later);
  const { rivals, compare } = grounds.entailment;
  const rest = weigh(rivals, describeRivals(grounds, earlier, later));
  const chanceWith = (verdict: number): number =>
    logistic(rivals.bias + rest + rivals.judged * logOdds(verdict));
  if (chanceWith(BEST_VERDICT) < Math.max(least, MIN_RIVAL_CHANCE)) return least;
  return Math.max(least, chanceWith(compare(sideOf(earlier), sideOf(later)).sameQuantity));
}

/** Whether their wording shows that they are two quantities, however alike their sentences are. `a` is the earlier. */
export function areApart(a: Mention, b: Mention): boolean {
  if (a.isPart || b.isPart || (a.outcome && a.isForecast !== b.isForecast) || (b.isForecast && !a.isForecast))
    return true;
  const isWider = (whole: Mention, part: Mention): boolean =>
    isExplained(part, whole) || coversMoreBlasts(whole, part);
  if (isWider(a, b) || isWider(b, a)) return true;
  if (isOfOtherYear(a, b) || isOfOtherYear(b, a)) return true;
  // Figures reported far apart may be separate events in the same words, as yearly grants, fines and budgets are.
  const isLongAfter = daysBetween(a.line.article, b.line.article) > LONG_APART_DAYS;
  return Boolean(a.sign) && isLongAfter && !a.isTotal && !b.isTotal;
}

/** "A quake in 1939 killed 200", where the other neither names that year nor came out in it. */
function isOfOtherYear({ line: { words, amounts } }: Mention, { line }: Mention): boolean {
  const years = words.filter(({ text }, at) => YEAR.test(text) && !amounts.some(({ start }) => start === at));
  return (
    years.length > 0 &&
    !years.some((year) => line.words.includes(year) || line.article.document.date?.startsWith(year.text))
  );
}

/** "The bombings killed 257" and "the blast killed 247". */
function coversMoreBlasts(whole: Mention, part: Mention): boolean {
  const [own, others] = [whole, part].map(({ line }) =>
    line.words.flatMap(({ text }) => BLAST.exec(text)?.[1] ?? []),
  );
  return whole.range[0] > part.range[1] && own.includes("s") && others.length > 0 && !others.includes("s");
}

/** Its sentence gives the other's value too, or what adds up to it: "109 on board and four on the ground", or "41 others". */
function isExplained(amount: Mention, total: Mention): boolean {
  const { line } = amount;
  const rest = line.amounts.filter((other) => other !== amount && !other.isFormer && !other.isVague);
  const addends = rest
    .filter(
      (other) => !other.isPart && other.unit !== "%" && (!other.outcome || other.outcome === amount.outcome),
    )
    .map(({ range }) => range[0]);
  if (/^(?:others?|fellow)$/.test(line.words[amount.end]?.text ?? ""))
    addends.push(1, ...rest.map(({ range }) => range[0]));
  const makesTotal = (addend: number): boolean => amount.range[0] + addend === total.range[0];
  const isTotal = (other: Mention): boolean =>
    other.outcome === total.outcome &&
    (other.unit === total.unit || other.unit === "") &&
    agree(other, total);
  return addends.some(makesTotal) || rest.some(isTotal);
}

/** What is weighed beside the network's reading of the two sentences: their values, days and articles. */
export function describeRivals({ model }: Grounds, from: Mention, to: Mention): Row {
  const pair = mentionPair(from, to);
  const feature = (name: string): number => +QUANTITY_FEATURES[name](...pair);
  const days = Math.abs(daysBetween(from.line.article, to.line.article));
  const change = Math.abs(Math.log((to.range[0] + 0.01) / (from.range[0] + 0.01)));
  const rises = days > 0 && to.range[0] > from.range[0];
  // A toll, a count so far and a first estimate can be far below what follows. The missing dwindle.
  const isExpected = rises
    ? grows(from) || to.isTotal || from.isForecast
    : days > 0 && from.outcome === "missing";
  const isInArticle = (amount: Mention, { line }: Mention): boolean =>
    alikeIn(line.article, amount).some((other) => !other.isFormer && !other.isVague && agree(other, amount));
  const isFloor = ({ bound, isVague }: Mention): boolean =>
    isVague || bound === "at least" || bound === "more than";
  return {
    surroundings: logOdds(chanceOf(model.quantities, QUANTITY_FEATURES, pair)),
    sentenceCosine: feature("sentenceCosine"),
    nearCosine: feature("nearCosine"),
    isToll: feature("hasOutcome"),
    isMeasurement: feature("isMeasurement"),
    unitsDiffer: feature("unitsDiffer"),
    phraseExtras: Math.min(2, feature("phraseExtras")),
    ownNames: Math.min(2, feature("fewerOwnNames")),
    daysClash: feature("daysClash") && !feature("totals"),
    largest: feature("largest"),
    totals: feature("totals"),
    manyOfKind: Math.log(1 + feature("fewerOfKind")),
    change: Math.min(4, isExpected ? 0 : change),
    growth: Math.min(6, isExpected ? change : 0),
    isClose: change < 0.3,
    falls: days > 0 && !rises && !isExpected && !to.isUpdate,
    size: Math.min(3, Math.log10(1 + Math.min(from.range[0], to.range[0]))),
    daysApart: Math.log(1 + days),
    isFloor: isFloor(from.range[0] < to.range[0] ? from : to),
    inBothArticles: isInArticle(from, to) || isInArticle(to, from),
  };
}
