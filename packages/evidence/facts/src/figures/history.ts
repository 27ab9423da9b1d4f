import { remembered } from "@mas/experts";
import type { Grounds } from "../grounds.js";
import type { Article } from "../reading/collection.js";
import { chanceOf } from "../scoring.js";
import { type Age, ageOf, grows } from "./age.js";
import type { Amount } from "./find.js";
import type { Mention } from "./kinds.js";
import { kindOf, latestOfKind, unitsFit } from "./kinds.js";
import { areApart, MIN_RIVAL_CHANCE, rivalChance } from "./rivals.js";
import { continuedChance } from "./running-count.js";
import { mentionPair, QUANTITY_FEATURES } from "./same-quantity.js";
import { admits, agree, refines } from "./values.js";

/** Another article's value for the same quantity. */
export interface Report extends Mention {
  /** That it is the same quantity. */
  readonly chance: number;
  readonly agrees: boolean;
  readonly age: Age;
}

export interface History {
  /** At most one for each other article. */
  readonly reports: readonly Report[];
  /** The chance that a newer value has replaced it. */
  readonly stale: number;
  /** The chance that it is an early count, which a higher one of the same time or a more exact later one has passed. */
  readonly passed: number;
}

/** Below this chance, by their surroundings alone, two amounts are two quantities whatever their values. */
const MIN_CHANCE = { agreeing: 0.2, differing: 0.08 };
/** An amount is compared with no more than this many of its kind, the latest, which keeps the work linear. */
export const MAX_COMPARED = 200;
/** Of the differing values, so many of each age are judged: those in the most like surroundings. */
const MAX_JUDGED = 6;
const AGREEMENT_LEAD = 0.5;
/** From this chance on, two values that agree share their history. Large ones seldom agree by accident. */
const TWIN_CHANCE = { small: 0.5, large: 0.3 };
const LARGE = 20;
const MAX_TWINS = 4;

/** Gives the history of any amount, and works each out once. */
export function historian(grounds: Grounds): (mention: Mention) => History {
  const kinds = remembered(
    (like: Amount) => latestOfKind(like, grounds.collection.lines, MAX_COMPARED),
    kindOf,
  );
  const judged = remembered(
    ([earlier, later]: readonly Mention[]) => rivalChance(grounds, earlier, later),
    (pair) => pair.map(({ amount, line }) => `${line.sentence.id} ${amount.start}`).join(),
  );
  const directReports = remembered(
    (own: Mention): Report[] => {
      if (kindOf(own.amount) === undefined || own.amount.isFormer) return [];
      const candidates = candidatesFor(grounds, own, kinds(own.amount));
      const rivals = (["newer", "same", "older"] as const)
        .flatMap((age) =>
          candidates.filter((report) => !report.agrees && report.age === age).slice(0, MAX_JUDGED),
        )
        .map((report) => {
          const isFirst =
            report.age === "same" ? report.line.sentence.id < own.line.sentence.id : report.age === "older";
          return { ...report, chance: judged(isFirst ? [report, own] : [own, report]) };
        })
        .filter(({ chance }) => chance >= MIN_RIVAL_CHANCE);
      // An article that gives this value too is no rival, unless that is far less likely to be the same quantity.
      const rank = ({ agrees, chance }: Report): number => chance + (agrees ? AGREEMENT_LEAD : 0);
      const best = new Map<Article, Report>();
      for (const report of [...candidates.filter(({ agrees }) => agrees), ...rivals].sort(
        (a, b) => rank(b) - rank(a),
      ))
        if (!best.has(report.line.article)) best.set(report.line.article, report);
      return [...best.values()];
    },
    ({ amount }) => amount,
  );
  return remembered(
    (own: Mention) => {
      const reports = withInherited(own, directReports);
      return { reports, stale: staleChance(reports), passed: passedChance(own, reports) };
    },
    ({ amount }) => amount,
  );
}

/** What replaces a figure also replaces it in the other articles that give it, however they word it. */
function withInherited(own: Mention, reportsOf: (mention: Mention) => Report[]): Report[] {
  const reports = [...reportsOf(own)];
  const heard = new Set([own, ...reports].map(({ line }) => line.article));
  const needed = own.amount.range[0] < LARGE ? TWIN_CHANCE.small : TWIN_CHANCE.large;
  const twins = reports.filter(({ amount, agrees, chance }) => agrees && !amount.isVague && chance >= needed);
  for (const report of twins.slice(0, MAX_TWINS).flatMap(reportsOf)) {
    if (report.agrees || report.age !== "newer" || heard.has(report.line.article)) continue;
    if (agree(own.amount, report.amount) || ageOf(own, report) !== "newer") continue;
    if (report.chance < TWIN_CHANCE.small || areApart(own, report)) continue;
    heard.add(report.line.article);
    reports.push(report);
  }
  return reports;
}

/** The amounts of its kind in other articles that may be the same quantity, the likeliest first. */
export function candidatesFor({ model }: Grounds, own: Mention, kind: readonly Mention[]): Report[] {
  return (
    kind
      .filter(
        ({ amount, line }) =>
          line.article !== own.line.article && !amount.isFormer && unitsFit(amount, own.amount),
      )
      // "Hundreds" neither bears out nor corrects 340.
      .filter(({ amount }) => !amount.isVague || own.amount.isVague || amount.range[0] > own.amount.range[1])
      .map((other) => ({
        amount: other.amount,
        line: other.line,
        chance: chanceOf(model.quantities, QUANTITY_FEATURES, mentionPair(own, other)),
        agrees: agree(own.amount, other.amount),
        age: ageOf(own, other),
      }))
      .filter(
        (other) =>
          other.chance >= (other.agrees ? MIN_CHANCE.agreeing : MIN_CHANCE.differing) ||
          continuedChance(own, other) > 0,
      )
      .sort((a, b) => b.chance - a.chance)
  );
}

/** The likeliest newer value counts, unless a report that is as new still gives the old one. */
function staleChance(reports: readonly Report[]): number {
  const confirmations = reports.filter(({ agrees, age }) => agrees && age === "newer");
  const stands = (rival: Report): boolean =>
    confirmations.every((confirmation) => ageOf(rival, confirmation) === "older");
  const rivals = reports.filter((report) => !report.agrees && report.age === "newer" && stands(report));
  return Math.max(0, ...rivals.map(({ chance }) => chance));
}

function passedChance({ amount: own }: Mention, reports: readonly Report[]): number {
  const passes = ({ amount, agrees, age }: Report): boolean =>
    !agrees &&
    age !== "older" &&
    amount.bound !== "at most" &&
    amount.range[0] > own.range[1] &&
    (grows(own)
      ? own.isVague || admits(own, amount) || amount.range[0] > 2 * own.range[1]
      : !own.outcome && amount.isTotal && !own.isTotal);
  const isRefinement = ({ amount, agrees, age }: Report): boolean =>
    agrees && age === "newer" && refines(amount, own);
  return Math.max(
    0,
    ...reports.filter((report) => passes(report) || isRefinement(report)).map(({ chance }) => chance),
  );
}
