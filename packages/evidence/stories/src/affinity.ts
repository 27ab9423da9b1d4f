import { remembered } from "@mas/experts";
import { extent } from "d3-array";
import type { Affinity, Group } from "./groups.js";
import type { Pair } from "./neighbours.js";
import type { Vector } from "./vectors.js";

/** Two lone articles must be this alike: chance resemblance is common, and nothing else speaks for the pair. */
const PAIR_SIMILARITY = 0.22;
const TRIO_SIMILARITY = 0.15;
const GROUP_SIMILARITY = 0.12;
/** Pairs under this cannot bring two groups together. */
export const LEAST_SIMILARITY = 0.07;

/** The mean similarity within a story, and how many articles' worth of evidence that guess counts for. */
const USUAL_COHESION = 0.3;
const USUAL_COHESION_WEIGHT = 0.5;
const LOOSEST = 0.6;
/** Without this limit, two groups of near copies could never be alike enough. */
const TIGHTEST = 1.6;

/** How much likeness two groups lose when a long time lies between them. */
const APART_LOSS = 0.6;
const APART_DAYS = 7;

/** Events further apart than this are one story only if they are far more alike than a shared person makes them. */
const ERA_DAYS = 365;
const ERA_BREADTH = 0.1;

/** What two full articles must share beyond their two heaviest terms, for each term of the shorter. */
const BREADTH_PER_TERM = 0.0006;
/** Further apart than this, the articles of a long-running topic may share little but its name. */
const SAME_NEWS_DAYS = 3;

const SEQUEL_BREADTH = 0.06;
/** The least sum of a pair's similarity and its breadth. */
const SEQUEL_LIKENESS = 0.33;

/** In the news of one time, a name in common, such as "Hong Kong", is not enough to bring two articles together. */
export function broadPairs(
  pairs: readonly Pair[],
  vectors: readonly Vector[],
  days: readonly number[],
): Pair[] {
  return pairs.filter(({ a, b, breadth }) => {
    const gap = Math.abs(days[a] - days[b]);
    if (gap > ERA_DAYS) return breadth >= ERA_BREADTH;
    const termCount = Math.min(vectors[a].terms.length, vectors[b].terms.length);
    return gap > SAME_NEWS_DAYS || breadth >= BREADTH_PER_TERM * termCount;
  });
}

/**
 * No one threshold suits both the reports of one event, which are much alike, and a topic that runs for months.
 * So a group asks of a newcomer a share of the likeness that its own members have. `days` has NaN for no date.
 */
export function storyAffinity(days: readonly number[]): Affinity {
  const periodOf = remembered(({ members }: Group): Period => {
    const [first = Number.NaN, last = Number.NaN] = extent(members, (at) => days[at]);
    return [first, last];
  });
  return (a, b, similarity) => {
    const size = a.members.length + b.members.length;
    const usual = size === 2 ? PAIR_SIMILARITY : size === 3 ? TRIO_SIMILARITY : GROUP_SIMILARITY;
    const affinity = similarity / (usual * tightnessOf(a) * tightnessOf(b));
    if (affinity < 1) return affinity;
    const [one, other] = [periodOf(a), periodOf(b)];
    // One article's date says nothing of how long its story runs.
    const isLone = a.members.length === 1 || b.members.length === 1;
    return affinity * (isLone ? 1 : nearness(one, other)) * eraNearness(gapBetween(one, other));
  };
}

/** 1 for the usual story, and more for one whose articles are more alike. */
export function tightnessOf({ members: { length }, inner }: Group): number {
  const cohesion =
    ((2 * inner) / length + USUAL_COHESION_WEIGHT * USUAL_COHESION) / (length - 1 + USUAL_COHESION_WEIGHT);
  return Math.min(TIGHTEST, Math.max(LOOSEST, cohesion / USUAL_COHESION));
}

type Period = readonly [first: number, last: number];

function gapBetween([firstA, lastA]: Period, [firstB, lastB]: Period): number {
  return Math.max(firstA - lastB, firstB - lastA);
}

/** A gap counts by how it compares with the time that the two groups already cover. */
function nearness(a: Period, b: Period): number {
  const gap = gapBetween(a, b);
  if (!(gap > 0)) return 1;
  return 1 - (APART_LOSS * gap) / (gap + APART_DAYS + 2 * (a[1] - a[0] + b[1] - b[0]));
}

function eraNearness(gap: number): number {
  return gap > ERA_DAYS ? ERA_DAYS / gap : 1;
}

/** A sequel shares less with what it follows than the reports of one day share, but more than a name. */
export function isSequel({ similarity, breadth }: Pair, daysApart: number): boolean {
  const nearness = eraNearness(Math.abs(daysApart));
  return breadth >= SEQUEL_BREADTH && nearness * (similarity + breadth) >= SEQUEL_LIKENESS;
}
