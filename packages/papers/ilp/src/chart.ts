import { BUDGET_ROW, type Picks, type Program, topOf } from "./program.js";

/** The tree DP. Once each row has a price for its amounts, every node's best edge follows from its tails'. */
export class Chart {
  readonly picks: Picks;
  readonly #program: Program;
  readonly #nodeValues: Float64Array;
  readonly #edgeValues: Float64Array;

  constructor(program: Program) {
    this.#program = program;
    this.picks = new Int32Array(topOf(program) + 1);
    this.#nodeValues = new Float64Array(this.picks.length);
    this.#edgeValues = new Float64Array(program.gains.length);
  }

  /** Fills in the nodes from `first` to `last`. Of edges that tie, the first wins. */
  fill(prices: Float64Array, gains: Float64Array, first: number, last: number): void {
    const { edgeStarts, tailStarts, tails, termStarts, termRows, termAmounts } = this.#program;
    const nodeValues = this.#nodeValues;
    const edgeValues = this.#edgeValues;
    const picks = this.picks;
    let edge = edgeStarts[first];
    let tail = tailStarts[edge];
    let term = termStarts[edge];
    for (let node = first; node <= last; node++) {
      let best = -Infinity;
      let pick = edge;
      for (const lastEdge = edgeStarts[node + 1]; edge < lastEdge; edge++) {
        let value = gains[edge];
        for (const end = tailStarts[edge + 1]; tail < end; tail++) value += nodeValues[tails[tail]];
        for (const end = termStarts[edge + 1]; term < end; term++) {
          value += prices[termRows[term]] * termAmounts[term];
        }
        edgeValues[edge] = value;
        if (value > best) {
          best = value;
          pick = edge;
        }
      }
      nodeValues[node] = best;
      picks[node] = pick;
    }
  }

  /** Fills in every node, and gives the Lagrangian bound: no solution is better, whatever the prices. */
  bound(prices: Float64Array, gains: Float64Array = this.#program.gains): number {
    const { needs } = this.#program;
    const top = this.picks.length - 1;
    this.fill(prices, gains, 0, top);
    let bound = this.#nodeValues[top];
    for (let row = 0; row < needs.length; row++) bound -= prices[row] * needs[row];
    return bound;
  }

  /** Picks the fewest words everywhere, and gives the words that are then left of the budget. */
  shortest(): number {
    const prices = new Float64Array(this.#program.needs.length);
    prices[BUDGET_ROW] = 1;
    return this.bound(prices, new Float64Array(this.#edgeValues.length));
  }

  /** Drops each edge that no solution can take without losing more than `slack` from the latest bound. */
  dropLosers(slack: number, dropped: Uint8Array): void {
    const { edgeStarts, tailStarts, tails } = this.#program;
    const losses = new Float64Array(this.picks.length).fill(Infinity);
    losses[losses.length - 1] = 0;
    for (let node = losses.length - 1; node >= 0; node--) {
      for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
        const loss = losses[node] + (this.#nodeValues[node] - this.#edgeValues[edge]);
        if (loss > slack) dropped[edge] = 1;
        if (dropped[edge]) continue;
        for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++) {
          losses[tails[at]] = Math.min(losses[tails[at]], loss);
        }
      }
    }
  }
}
