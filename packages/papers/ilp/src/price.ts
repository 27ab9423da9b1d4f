import { Chart } from "./chart.js";
import type { Effort } from "./effort.js";
import { BUDGET_ROW, listEdges, type Picks, type Program, sizeOf, topOf } from "./program.js";

const START_SHARE = 0.5;
const FIRST_STRIDE = 0.5;
const MAX_STRIDE = 2;
const SLOWDOWN = 0.9;
const SPEEDUP = 1.3;
const MEMORY = 0.1;
const MAX_DISTANCE = 0.1;
const OVERSHOOT = 0.001;
const CONSTRAINT_SCALE = 2;
const WORD_SCALE = 0.01;

/** The best solution so far, as a program sees it. */
export interface Incumbent {
  /** What a solution must exceed to be of any use. */
  readonly cutoff: () => number;
  readonly offer: (picks: Picks, objective: number) => void;
}

export interface Pricing {
  readonly prices: Float64Array;
  readonly bound: number;
  /** How often each edge was taken of late, from 0 to 1. It tends to the linear relaxation's solution. */
  readonly flows: Float64Array;
}

/** A first guess: each concept's weight is shared out, and words are free. */
export function startingPrices({ penalties }: Program): Float64Array {
  return penalties.map((penalty) => (penalty === Infinity ? 0 : penalty * START_SHARE));
}

/**
 * Lowers the Lagrangian bound by the volume algorithm (Barahona and Anbil, 2000): each step leaves the best
 * prices so far along a running mean of the rows' shortfalls, which zigzags less than the latest ones.
 */
export function price(
  program: Program,
  start: Float64Array,
  rounds: number,
  incumbent: Incumbent,
  effort: Effort,
): Pricing {
  const { gains, termStarts, termRows, termAmounts, needs, penalties } = program;
  const chart = new Chart(program);
  const edges = new Int32Array(chart.picks.length);
  const scales = scalesOf(program);
  const shortfalls = new Int32Array(needs.length);
  const direction = new Float64Array(needs.length);
  const flows = new Float64Array(gains.length);
  const prices = start.slice();
  const trial = start.slice();
  let bound = Infinity;
  let stride = FIRST_STRIDE;
  let weight = 1;
  let totalWeight = 0;

  for (let round = 0; round < rounds; round++) {
    const trialBound = chart.bound(trial);
    effort.spend(sizeOf(program));
    weight = Math.max(1, totalWeight * Math.max(MEMORY, 1 / (round + 1)));
    totalWeight += weight;

    shortfalls.set(needs);
    let objective = 0;
    const count = listEdges(program, chart.picks, topOf(program), edges);
    for (let at = 0; at < count; at++) {
      const edge = edges[at];
      objective += gains[edge];
      flows[edge] += weight;
      for (let term = termStarts[edge]; term < termStarts[edge + 1]; term++) {
        shortfalls[termRows[term]] -= termAmounts[term];
      }
    }

    const isBetter = trialBound < bound;
    if (isBetter) {
      bound = trialBound;
      prices.set(trial);
    }
    const share = weight / totalWeight;
    let agreement = 0;
    let norm = 0;
    for (let row = 0; row < needs.length; row++) {
      const shortfall = shortfalls[row];
      if (shortfall > 0) objective -= penalties[row] * shortfall;
      const mean = direction[row] + share * (shortfall - direction[row]);
      direction[row] = mean;
      if (mean > 0 ? prices[row] === penalties[row] : prices[row] === 0) continue;
      agreement += scales[row] * mean * shortfall;
      norm += scales[row] * mean * mean;
    }
    incumbent.offer(chart.picks, objective);
    if (bound <= incumbent.cutoff() || effort.isSpent) break;

    if (!isBetter) stride *= SLOWDOWN;
    else if (agreement > 0) stride = Math.min(MAX_STRIDE, stride * SPEEDUP);
    const distance =
      Math.min(bound - incumbent.cutoff(), MAX_DISTANCE * Math.abs(bound) + scales[BUDGET_ROW] / WORD_SCALE) +
      OVERSHOOT * Math.abs(bound);
    const step = norm > 0 ? (stride * distance) / norm : 0;
    for (let row = 0; row < needs.length; row++) {
      trial[row] = Math.max(0, Math.min(penalties[row], prices[row] + step * scales[row] * direction[row]));
    }
  }
  for (let edge = 0; edge < flows.length; edge++) flows[edge] /= totalWeight;
  return { prices, bound, flows };
}

/** How far each row's price moves for one unit of shortfall. The budget is missed by dozens, so its steps are small. */
function scalesOf({ penalties }: Program): Float64Array {
  let sum = 0;
  let count = 0;
  for (const penalty of penalties) {
    if (penalty === Infinity) continue;
    sum += penalty;
    count++;
  }
  const typical = count > 0 ? sum / count : 1;
  const scales = penalties.map((penalty) => (penalty === Infinity ? typical * CONSTRAINT_SCALE : penalty));
  scales[BUDGET_ROW] = typical * WORD_SCALE;
  return scales;
}
