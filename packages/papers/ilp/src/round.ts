import { Chart } from "./chart.js";
import type { Effort } from "./effort.js";
import type { Pricing } from "./price.js";
import { BUDGET_ROW, listEdges, type Picks, type Program, sizeOf, topOf } from "./program.js";

/** Multiples of a word's price. The lower ones find rewrites that fill the budget; the higher, ones that fit. */
const WORD_PRICES = [0, 0.5, 1, 1.5, 3];
const MAX_PASSES = 4;

/**
 * A good solution near the pricing's flows, which may yet break a constraint. It starts from the fewest
 * words, takes the likeliest sentences while they fit, and then rewrites each in turn to suit the rest.
 */
export function round(program: Program, { prices, flows }: Pricing, effort: Effort): Picks {
  const { edgeStarts, tailStarts, tails, gains, penalties } = program;
  const chart = new Chart(program);
  chart.shortest();
  const draft = new Draft(program, chart.picks);
  const topEdge = edgeStarts[topOf(program)];
  const sentences = Array.from(tails.subarray(tailStarts[topEdge], tailStarts[topEdge + 1])).sort(
    (a, b) => flows[chart.picks[a]] - flows[chart.picks[b]],
  );

  const likeliest = chart.picks.map((pick, node) => {
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      if (flows[edge] > flows[pick]) pick = edge;
    }
    return pick;
  });
  for (const sentence of sentences) draft.consider(sentence, likeliest, -Infinity);

  const firsts = firstDescendants(program);
  const worth = new Float64Array(prices.length);
  for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
    changed = false;
    effort.spend(WORD_PRICES.length * sizeOf(program));
    for (const sentence of sentences) {
      if (effort.isSpent && draft.isValid) return draft.picks;
      draft.count(sentence, draft.picks, -1);
      const { termStarts, termRows } = program;
      for (
        let term = termStarts[edgeStarts[firsts[sentence]]];
        term < termStarts[edgeStarts[sentence + 1]];
        term++
      ) {
        const row = termRows[term];
        worth[row] =
          penalties[row] === Infinity ? prices[row] : draft.shortfalls[row] > 0 ? penalties[row] : 0;
      }
      draft.count(sentence, draft.picks, 1);
      for (const multiple of WORD_PRICES) {
        worth[BUDGET_ROW] = multiple * prices[BUDGET_ROW];
        chart.fill(worth, gains, firsts[sentence], sentence);
        if (draft.consider(sentence, chart.picks, 1e-9)) changed = true;
      }
    }
  }
  return draft.picks;
}

/** A solution that changes one sentence at a time. */
class Draft {
  readonly picks: Picks;
  readonly shortfalls: Int32Array;
  readonly #program: Program;
  readonly #edges: Int32Array;
  /** The constraints' shortfalls, summed. */
  #breach = 0;
  /** Up to a constant. */
  #objective = 0;

  constructor(program: Program, picks: Picks) {
    this.#program = program;
    this.#edges = new Int32Array(picks.length);
    this.picks = picks.slice();
    this.shortfalls = program.needs.slice();
    for (const [row, need] of program.needs.entries()) {
      if (program.penalties[row] === Infinity) this.#breach += Math.max(need, 0);
    }
    this.count(topOf(program), picks, 1);
  }

  get isValid(): boolean {
    return this.#breach === 0;
  }

  /** Takes the sentence as in `picks` if that mends a constraint, or breaks none and gains over `margin`. */
  consider(sentence: number, picks: Picks, margin: number): boolean {
    const [breach, objective] = [this.#breach, this.#objective];
    this.count(sentence, this.picks, -1);
    const count = this.count(sentence, picks, 1);
    if (this.#breach > breach || (this.#breach === breach && this.#objective - objective <= margin)) {
      this.count(sentence, picks, -1);
      this.count(sentence, this.picks, 1);
      return false;
    }
    const { tailStarts, tails } = this.#program;
    this.picks[sentence] = picks[sentence];
    for (const edge of this.#edges.subarray(0, count)) {
      for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++)
        this.picks[tails[at]] = picks[tails[at]];
    }
    return true;
  }

  /** Counts the edges under a node in or out, and gives their number. */
  count(node: number, picks: Picks, sign: 1 | -1): number {
    const { gains, termStarts, termRows, termAmounts, penalties } = this.#program;
    const count = listEdges(this.#program, picks, node, this.#edges);
    for (let at = 0; at < count; at++) {
      const edge = this.#edges[at];
      this.#objective += sign * gains[edge];
      for (let term = termStarts[edge]; term < termStarts[edge + 1]; term++) {
        const row = termRows[term];
        const before = Math.max(this.shortfalls[row], 0);
        this.shortfalls[row] -= sign * termAmounts[term];
        const growth = Math.max(this.shortfalls[row], 0) - before;
        if (penalties[row] === Infinity) this.#breach += growth;
        else this.#objective -= penalties[row] * growth;
      }
    }
    return count;
  }
}

/** For each node, the lowest node that it can reach. */
function firstDescendants({ edgeStarts, tailStarts, tails }: Program): Int32Array {
  const firsts = new Int32Array(edgeStarts.length - 1);
  for (let node = 0; node < firsts.length; node++) {
    firsts[node] = node;
    for (let at = tailStarts[edgeStarts[node]]; at < tailStarts[edgeStarts[node + 1]]; at++) {
      firsts[node] = Math.min(firsts[node], firsts[tails[at]]);
    }
  }
  return firsts;
}
