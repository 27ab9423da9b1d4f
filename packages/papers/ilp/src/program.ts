/**
 * A problem as numbers: a hypergraph, and rows over its edges.
 *
 * A solution starts at the last node, the top, which has one edge. It takes one edge at each node that it
 * reaches, and reaches all of that edge's tails. Nodes come after their tails, and none is reached twice.
 * Each row wants the amounts on the edges taken to add up to its need, or more.
 * The objective is the edges' gains, less each row's penalty times its shortfall.
 */
export interface Program {
  /** Node n has the edges from `edgeStarts[n]` up to `edgeStarts[n + 1]`. Tails and terms are laid out alike. */
  readonly edgeStarts: Int32Array;
  readonly gains: Float64Array;
  readonly tailStarts: Int32Array;
  readonly tails: Int32Array;
  readonly termStarts: Int32Array;
  readonly termRows: Int32Array;
  readonly termAmounts: Int32Array;
  readonly needs: Int32Array;
  /** A concept's row needs 1, and missing it costs the concept's weight. A constraint's penalty is infinite. */
  readonly penalties: Float64Array;
}

/** A solution: the edge to take at each node, should it be reached. */
export type Picks = Int32Array;

/** Eq. 9 is always the first row. Words are negative amounts. */
export const BUDGET_ROW = 0;

export function topOf(program: Program): number {
  return program.edgeStarts.length - 2;
}

/** The steps in one pass over the program. */
export function sizeOf({ gains, tails, termRows, needs }: Program): number {
  return gains.length + tails.length + termRows.length + needs.length;
}

/** Collects a program: an edge's tails and terms, then the edge; a node's edges, then the node. */
export class ProgramBuilder {
  readonly #edgeStarts: number[] = [0];
  readonly #gains: number[] = [];
  readonly #tailStarts: number[] = [0];
  readonly #tails: number[] = [];
  readonly #termStarts: number[] = [0];
  readonly #termRows: number[] = [];
  readonly #termAmounts: number[] = [];
  readonly #needs: number[] = [];
  readonly #penalties: number[] = [];
  readonly #latestTerms: number[] = [];

  addRow(need: number, penalty: number): number {
    this.#penalties.push(penalty);
    this.#latestTerms.push(-1);
    return this.#needs.push(need) - 1;
  }

  addTail(node: number): void {
    this.#tails.push(node);
  }

  addTerm(row: number, amount: number): void {
    const latest = this.#latestTerms[row];
    if (latest < this.#termStarts[this.#gains.length]) {
      this.#latestTerms[row] = this.#termRows.push(row) - 1;
      this.#termAmounts.push(amount);
    } else if (this.#penalties[row] === Infinity) {
      // A concept that one edge holds twice still counts once.
      this.#termAmounts[latest] += amount;
    }
  }

  endEdge(gain: number): number {
    this.#tailStarts.push(this.#tails.length);
    this.#termStarts.push(this.#termRows.length);
    return this.#gains.push(gain) - 1;
  }

  endNode(): number {
    return this.#edgeStarts.push(this.#gains.length) - 2;
  }

  build(): Program {
    return {
      edgeStarts: new Int32Array(this.#edgeStarts),
      gains: new Float64Array(this.#gains),
      tailStarts: new Int32Array(this.#tailStarts),
      tails: new Int32Array(this.#tails),
      termStarts: new Int32Array(this.#termStarts),
      termRows: new Int32Array(this.#termRows),
      termAmounts: new Int32Array(this.#termAmounts),
      needs: new Int32Array(this.#needs),
      penalties: new Float64Array(this.#penalties),
    };
  }
}

/** Writes into `edges` those that the picks take from `node` down, and gives their number. */
export function listEdges(program: Program, picks: Picks, node: number, edges: Int32Array): number {
  const { tailStarts, tails } = program;
  let count = 0;
  edges[count++] = picks[node];
  for (let at = 0; at < count; at++) {
    const edge = edges[at];
    for (let tail = tailStarts[edge]; tail < tailStarts[edge + 1]; tail++)
      edges[count++] = picks[tails[tail]];
  }
  return count;
}

export function edgesTaken(program: Program, picks: Picks): Int32Array {
  const edges = new Int32Array(picks.length);
  return edges.subarray(0, listEdges(program, picks, topOf(program), edges));
}

/** Minus infinity when a constraint is broken. */
export function objectiveOf(program: Program, picks: Picks): number {
  const { gains, termStarts, termRows, termAmounts, needs, penalties } = program;
  const shortfalls = needs.slice();
  let objective = 0;
  for (const edge of edgesTaken(program, picks)) {
    objective += gains[edge];
    for (let term = termStarts[edge]; term < termStarts[edge + 1]; term++) {
      shortfalls[termRows[term]] -= termAmounts[term];
    }
  }
  for (let row = 0; row < needs.length; row++) {
    if (shortfalls[row] > 0) objective -= penalties[row] * shortfalls[row];
  }
  return objective;
}
