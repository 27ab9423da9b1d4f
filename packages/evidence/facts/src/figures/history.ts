import { remembered } from "@mas/experts";
import { groups, max } from "d3-array";
import type { Grounds } from "../model.js";
import type { Article, Line, Mention } from "../reading/collection.js";
import { chanceOf } from "../scoring.js";
import { type Age, ageOf, grows } from "./age.js";
import { kindOf, latestOfKind, unitsFit } from "./kinds.js";
import { areApart, MIN_RIVAL_CHANCE, rivalChance } from "./rivals.js";
import { continuedChance } from "./running-count.js";
import { mentionPair, QUANTITY_FEATURES } from "./same-quantity.js";
import { admits, agree, refines } from "./values.js";

/** Another article's value for the same quantity. */
export interface Report {
  readonly mention: Mention;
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
export function historian(grounds: Grounds, lines: readonly Line[]): (mention: Mention) => History {
  const kinds = remembered((like: Mention) => latestOfKind(like, lines, MAX_COMPARED), kindOf);
  const judged = remembered((earlier: Mention) =>
    remembered((later: Mention) => rivalChance(grounds, earlier, later)),
  );
  const directReports = remembered((own: Mention): Report[] => {
    if (kindOf(own) === undefined || own.isFormer) return [];
    const candidates = candidatesFor(grounds, own, kinds(own));
    const rivals = (["newer", "same", "older"] as const)
      .flatMap((age) => candidates.filter((each) => !each.agrees && each.age === age).slice(0, MAX_JUDGED))
      .map(({ mention, agrees, age }) => {
        const isFirst = age === "same" ? mention.line.sentence.id < own.line.sentence.id : age === "older";
        return { mention, chance: isFirst ? judged(mention)(own) : judged(own)(mention), agrees, age };
      })
      .filter(({ chance }) => chance >= MIN_RIVAL_CHANCE);
    // An article that gives this value too is no rival, unless that is far less likely to be the same quantity.
    const rank = ({ agrees, chance }: Report): number => chance + (agrees ? AGREEMENT_LEAD : 0);
    const ranked = [...candidates.filter(({ agrees }) => agrees), ...rivals].sort(
      (a, b) => rank(b) - rank(a),
    );
    return groups(ranked, articleOf).map(([, [best]]) => best);
  });
  return remembered((own: Mention) => {
    const reports = withInherited(own, directReports);
    return { reports, stale: staleChance(reports), passed: passedChance(own, reports) };
  });
}

function articleOf({ mention }: Report): Article {
  return mention.line.article;
}

/** What replaces a figure also replaces it in the other articles that give it, however they word it. */
function withInherited(own: Mention, reportsOf: (mention: Mention) => Report[]): Report[] {
  const reports = [...reportsOf(own)];
  const heard = new Set([own.line.article, ...reports.map(articleOf)]);
  const needed = own.range[0] < LARGE ? TWIN_CHANCE.small : TWIN_CHANCE.large;
  const twins = reports.filter(
    ({ mention, agrees, chance }) => agrees && !mention.isVague && chance >= needed,
  );
  for (const report of twins.slice(0, MAX_TWINS).flatMap(({ mention }) => reportsOf(mention))) {
    if (report.agrees || report.age !== "newer" || heard.has(articleOf(report))) continue;
    if (agree(own, report.mention) || ageOf(own, report.mention) !== "newer") continue;
    if (report.chance < TWIN_CHANCE.small || areApart(own, report.mention)) continue;
    heard.add(articleOf(report));
    reports.push(report);
  }
  return reports;
}

/** The amounts of its kind in other articles that may be the same quantity, the likeliest first. */
export function candidatesFor({ model }: Grounds, own: Mention, kind: readonly Mention[]): Report[] {
  const reports = kind.flatMap((mention): Report | [] => {
    if (mention.line.article === own.line.article || mention.isFormer || !unitsFit(mention, own)) return [];
    // "Hundreds" neither bears out nor corrects 340.
    if (mention.isVague && !own.isVague && mention.range[0] <= own.range[1]) return [];
    const chance = chanceOf(model.quantities, QUANTITY_FEATURES, mentionPair(own, mention));
    const agrees = agree(own, mention);
    const isLikely =
      chance >= MIN_CHANCE[agrees ? "agreeing" : "differing"] || continuedChance(own, mention) > 0;
    return isLikely ? { mention, chance, agrees, age: ageOf(own, mention) } : [];
  });
  return reports.sort((a, b) => b.chance - a.chance);
}

/** The likeliest newer value counts, unless a report that is as new still gives the old one. */
function staleChance(reports: readonly Report[]): number {
  const newer = reports.filter(({ age }) => age === "newer");
  const stands = (rival: Report): boolean =>
    !rival.agrees &&
    newer.every(({ agrees, mention }) => !agrees || ageOf(rival.mention, mention) === "older");
  return max(newer.filter(stands), ({ chance }) => chance) ?? 0;
}

function passedChance(own: Mention, reports: readonly Report[]): number {
  const isHigherCount = (other: Mention): boolean =>
    other.bound !== "at most" &&
    other.range[0] > own.range[1] &&
    (grows(own)
      ? own.isVague || admits(own, other) || other.range[0] > 2 * own.range[1]
      : !own.outcome && other.isTotal && !own.isTotal);
  const passes = ({ mention, agrees, age }: Report): boolean =>
    agrees ? age === "newer" && refines(mention, own) : age !== "older" && isHigherCount(mention);
  return max(reports.filter(passes), ({ chance }) => chance) ?? 0;
}
