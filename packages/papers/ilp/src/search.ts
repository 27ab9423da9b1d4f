import { type Backend, linearize, picksOf } from "./backend.js";
import { Chart } from "./chart.js";
import type { Effort } from "./effort.js";
import { price, startingPrices } from "./price.js";
import { objectiveOf, type Picks, type Program, sizeOf, topOf } from "./program.js";
import { restrict } from "./restrict.js";
import { round } from "./round.js";
import { split } from "./split.js";

/** Objectives closer than this share count as equal. */
const TOLERANCE = 1e-7;
/** Rounds of pricing before the first split, and after it, when each branch starts from its parent's prices. */
const FIRST_ROUNDS = 100;
const LATER_ROUNDS = 40;
/** When the bound drops this share of the edges, pricing the rest again is worth more than a split. */
const SHRINKAGE = 0.4;
const BRANCHES_PER_ROUNDING = 4;
/** What a branch costs beyond its pricing: so many passes over its program, and so many steps more. */
const BRANCH_PASSES = 15;
const BRANCH_STEPS = 20_000;

/** The solutions of a program that take none of the `dropped` edges. */
interface Branch {
  readonly program: Program;
  readonly dropped: Uint8Array;
  /** The same solution in the whole program. */
  readonly lift: (picks: Picks) => Picks;
  readonly prices: Float64Array;
  readonly bound: number;
  readonly splits: number;
}

/** Branch and bound, depth first. Each step prices one branch, drops what its bound rules out and splits the rest. */
export class Search {
  best: Picks | undefined;
  objective = -Infinity;
  /** What a solution must exceed to be of any use. */
  #cutoff: number;
  #branchCount = 0;
  readonly #open: Branch[];
  readonly #hasWholeObjective: boolean;
  readonly #effort: Effort;
  readonly #backend: Backend | undefined;

  constructor(program: Program, effort: Effort, backend?: Backend) {
    this.#effort = effort;
    this.#backend = backend;
    const weights = program.penalties.filter(Number.isFinite);
    this.#hasWholeObjective = weights.every(Number.isInteger) && program.gains.every(Number.isInteger);
    // With no solution yet, the cutoff is below the worst possible one, so a bound under it proves that none exists.
    const losses = program.gains.reduce((sum, gain) => sum + Math.min(gain, 0), 0);
    this.#cutoff = weights.reduce((sum, weight) => sum - weight, losses - 1);
    const dropped = new Uint8Array(program.gains.length);
    const prices = startingPrices(program);
    this.#open = [{ program, dropped, lift: (picks) => picks, prices, bound: Infinity, splits: 0 }];
  }

  /** No solution is better than this. It equals the objective once the search is done. */
  get bound(): number {
    return this.#open.reduce((most, { bound }) => Math.max(most, bound), this.objective);
  }

  get isDone(): boolean {
    return this.#open.length === 0;
  }

  step(): void {
    const open = this.#open;
    open.push(...this.#expand(open.pop() as Branch));
    while (open.length > 0 && open[open.length - 1].bound <= this.#cutoff) open.pop();
  }

  #expand(branch: Branch): Branch[] {
    const effort = this.#effort;
    effort.spend(BRANCH_PASSES * sizeOf(branch.program) + BRANCH_STEPS);
    const restriction = restrict(branch.program, branch.dropped);
    if (!restriction) return [];
    const { program, rows } = restriction;
    const lift = (picks: Picks): Picks => branch.lift(restriction.lift(picks));
    const offer = (picks: Picks, objective: number): void => {
      if (objective > this.#cutoff) this.#accept(lift(picks), objective);
    };

    const start = new Float64Array(rows.map((row) => branch.prices[row]));
    const rounds = branch.splits === 0 ? FIRST_ROUNDS : LATER_ROUNDS;
    const pricing = price(program, start, rounds, { cutoff: () => this.#cutoff, offer }, effort);
    const bound = Math.min(branch.bound, pricing.bound);
    if (bound <= this.#cutoff || topOf(program) === 0) return [];
    if (branch.splits === 0 || ++this.#branchCount % BRANCHES_PER_ROUNDING === 0) {
      const picks = round(program, pricing, effort);
      offer(picks, objectiveOf(program, picks));
    }

    const chart = new Chart(program);
    const dropped = new Uint8Array(program.gains.length);
    chart.dropLosers(chart.shortest(), dropped);
    chart.dropLosers(chart.bound(pricing.prices) - this.#cutoff, dropped);
    const rest: Branch = { program, dropped, lift, prices: pricing.prices, bound, splits: branch.splits };
    if (dropped.filter(Boolean).length > SHRINKAGE * dropped.length) return [rest];
    if (bound <= this.#cutoff || this.#delegate(program, offer)) return [];
    return split(program, pricing.flows, dropped).map((dropped) => ({
      ...rest,
      dropped,
      splits: rest.splits + 1,
    }));
  }

  /** Whether the backend settled the program. An answer that is missing, fractional or invalid settles nothing. */
  #delegate(program: Program, offer: (picks: Picks, objective: number) => void): boolean {
    if (!this.#backend || program.gains.length > this.#backend.maxEdges || this.#effort.isSpent) return false;
    const answer = this.#backend.solve(linearize(program), this.#effort);
    const picks = answer && picksOf(program, answer);
    if (!picks) return false;
    const objective = objectiveOf(program, picks);
    offer(picks, objective);
    return answer.isOptimal && objective > -Infinity;
  }

  #accept(picks: Picks, objective: number): void {
    this.best = picks;
    this.objective = objective;
    const tolerance = toleranceAt(objective);
    this.#cutoff = objective + (this.#hasWholeObjective ? Math.max(1 - tolerance, 0.5) : tolerance);
  }
}

export function toleranceAt(objective: number): number {
  return TOLERANCE * Math.max(1, Math.abs(objective));
}
