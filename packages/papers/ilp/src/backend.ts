import type { Effort } from "./effort.js";
import { type Picks, type Program, topOf } from "./program.js";

/** A maximization over columns from 0 to 1. */
export interface LinearProgram {
  readonly gains: readonly number[];
  /** How many columns, from the first, are whole numbers. */
  readonly binaries: number;
  readonly rows: readonly LinearRow[];
}

export interface LinearRow {
  readonly columns: number[];
  readonly amounts: number[];
  readonly min: number;
  readonly max: number;
}

export interface Answer {
  readonly values: ArrayLike<number>;
  readonly isOptimal: boolean;
}

/** A general solver, to which the search hands what its bounds could not drop. */
export interface Backend {
  /** A larger core is split first: a backend cannot be interrupted, so each call must be short. */
  readonly maxEdges: number;
  readonly solve: (program: LinearProgram, effort: Effort) => Answer | undefined;
}

/** A column for each edge, then one for each concept that is missed. */
export function linearize(program: Program): LinearProgram {
  const { edgeStarts, tailStarts, tails, termStarts, termRows, termAmounts, needs, penalties } = program;
  const top = topOf(program);
  const newRow = (min: number, max: number): LinearRow => ({ columns: [], amounts: [], min, max });
  const add = (row: LinearRow, column: number, amount: number): void => {
    row.columns.push(column);
    row.amounts.push(amount);
  };
  const rows = Array.from(needs, (need) => newRow(need, Infinity));
  // Eq. 6 and 7: a node takes as many edges as lead to it.
  const nodeRows = Array.from({ length: top + 1 }, (_, node) => (node < top ? newRow(0, 0) : newRow(1, 1)));
  for (let node = 0; node <= top; node++) {
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      add(nodeRows[node], edge, 1);
      for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++) add(nodeRows[tails[at]], edge, -1);
      for (let at = termStarts[edge]; at < termStarts[edge + 1]; at++) {
        add(rows[termRows[at]], edge, termAmounts[at]);
      }
    }
  }
  const gains = [...program.gains];
  for (const [row, penalty] of penalties.entries()) {
    if (penalty < Infinity) add(rows[row], gains.push(-penalty) - 1, 1);
  }
  return { gains, binaries: program.gains.length, rows: [...rows, ...nodeRows] };
}

/** The solution that an answer stands for, unless it is fractional. */
export function picksOf({ edgeStarts, gains }: Program, { values }: Answer): Picks | undefined {
  if (!gains.every((_, edge) => Math.abs(values[edge] - Math.round(values[edge])) < 1e-5)) return undefined;
  return edgeStarts.slice(0, -1).map((first, node) => {
    for (let edge = first; edge < edgeStarts[node + 1]; edge++) if (values[edge] > 0.5) return edge;
    return first;
  });
}
