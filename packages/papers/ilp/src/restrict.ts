import { BUDGET_ROW, type Picks, type Program, ProgramBuilder, topOf } from "./program.js";

export interface Restriction {
  readonly program: Program;
  /** For each row, the row of the larger program that it stands for. */
  readonly rows: readonly number[];
  /** The same solution in the larger program. */
  readonly lift: (picks: Picks) => Picks;
}

/** What is left of a program once some edges are dropped. */
interface Survey {
  /** For each node: its edges that remain, one of them, and the remaining edges that lead to it. */
  readonly choices: Int32Array;
  readonly picks: Picks;
  readonly parents: Int32Array;
  /** For each row: its need after the edges that are sure to be taken, and the most and least to come. */
  readonly needs: Int32Array;
  readonly most: Int32Array;
  readonly least: Int32Array;
  /** For each row, the one node that has all its terms, or else `SEVERAL`. */
  readonly holders: Int32Array;
  readonly isSure: Uint8Array;
}

const SEVERAL = -1;

/**
 * The smaller program that remains without the `dropped` edges, unless it plainly has no solution.
 * Nodes with no choice left melt into their parents, and rows that are settled go.
 * Edges that can no longer be taken are added to `dropped`.
 */
export function restrict(program: Program, dropped: Uint8Array): Restriction | undefined {
  for (;;) {
    const survey = surveyOf(program, dropped);
    if (!survey) return undefined;
    if (!dropBreaches(program, dropped, survey)) return rebuild(program, dropped, survey);
  }
}

function surveyOf(program: Program, dropped: Uint8Array): Survey | undefined {
  const { edgeStarts, tailStarts, tails, termStarts, termRows, termAmounts, penalties } = program;
  const top = topOf(program);
  const choices = new Int32Array(top + 1);
  const picks = new Int32Array(top + 1);
  for (let node = 0; node <= top; node++) {
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++) {
        if (choices[tails[at]] === 0) dropped[edge] = 1;
      }
      if (dropped[edge]) continue;
      choices[node]++;
      picks[node] = edge;
    }
  }
  if (choices[top] === 0) return undefined;

  const parents = new Int32Array(top + 1);
  const isSure = new Uint8Array(top + 1);
  const needs = program.needs.slice();
  const most = new Int32Array(needs.length);
  const least = new Int32Array(needs.length);
  const holders = new Int32Array(needs.length);
  parents[top] = isSure[top] = 1;
  for (let node = top; node >= 0; node--) {
    if (choices[node] > 1) isSure[node] = 0;
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      if (parents[node] === 0) dropped[edge] = 1;
      if (dropped[edge]) continue;
      for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++) {
        parents[tails[at]]++;
        isSure[tails[at]] |= isSure[node];
      }
      for (let term = termStarts[edge]; term < termStarts[edge + 1]; term++) {
        const row = termRows[term];
        const amount = termAmounts[term];
        if (isSure[node]) needs[row] -= amount;
        else if (amount < 0) least[row] += amount;
        else {
          holders[row] = most[row] === 0 || holders[row] === node ? node : SEVERAL;
          most[row] += amount;
        }
      }
    }
  }
  for (let row = 0; row < needs.length; row++) {
    if (penalties[row] === Infinity && most[row] < needs[row]) return undefined;
  }
  return { choices, picks, parents, needs, most, least, holders, isSure };
}

/** Drops each edge that would put a row beyond repair, and says whether there was one. */
function dropBreaches(program: Program, dropped: Uint8Array, { needs, most, isSure }: Survey): boolean {
  const { edgeStarts, termStarts, termRows, termAmounts } = program;
  let found = false;
  for (let node = 0; node < isSure.length; node++) {
    if (isSure[node]) continue;
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      for (let term = termStarts[edge]; term < termStarts[edge + 1] && !dropped[edge]; term++) {
        const row = termRows[term];
        if (termAmounts[term] >= 0 || termAmounts[term] + most[row] >= needs[row]) continue;
        dropped[edge] = 1;
        found = true;
      }
    }
  }
  return found;
}

function rebuild(program: Program, dropped: Uint8Array, survey: Survey): Restriction {
  const { edgeStarts, gains, tailStarts, tails, termStarts, termRows, termAmounts, penalties } = program;
  const { choices, picks, parents, needs, least, holders, isSure } = survey;
  const builder = new ProgramBuilder();
  const top = topOf(program);

  // A concept that at most one edge can hold needs no row: its weight is that edge's gain.
  const rows: number[] = [];
  const newRows = new Int32Array(needs.length).fill(-1);
  const rewards = new Float64Array(needs.length);
  let forfeit = 0;
  for (let row = 0; row < needs.length; row++) {
    if (row !== BUDGET_ROW && least[row] >= needs[row]) continue;
    if (penalties[row] < Infinity && holders[row] !== SEVERAL) {
      rewards[row] = penalties[row];
      forfeit += penalties[row];
    } else {
      newRows[row] = builder.addRow(needs[row], penalties[row]);
      rows.push(row);
    }
  }

  const newNodes = new Int32Array(top + 1).fill(-1);
  const absorb = (node: number, edge: number): number => {
    let gain = gains[edge];
    for (let term = termStarts[edge]; term < termStarts[edge + 1] && !isSure[node]; term++) {
      const row = termRows[term];
      if (newRows[row] >= 0) builder.addTerm(newRows[row], termAmounts[term]);
      else gain += rewards[row];
    }
    for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++) {
      const tail = tails[at];
      if (newNodes[tail] >= 0) builder.addTail(newNodes[tail]);
      else gain += absorb(tail, picks[tail]);
    }
    return gain;
  };
  const oldNodes: number[] = [];
  const oldEdges: number[] = [];
  for (let node = 0; node <= top; node++) {
    if (parents[node] === 0 || (node < top && choices[node] === 1 && parents[node] <= 2)) continue;
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      if (dropped[edge]) continue;
      builder.endEdge(absorb(node, edge) - (node === top ? forfeit : 0));
      oldEdges.push(edge);
    }
    newNodes[node] = builder.endNode();
    oldNodes.push(node);
  }

  const lift = (newPicks: Picks): Picks => {
    const lifted = picks.slice();
    for (let node = 0; node < oldNodes.length; node++) lifted[oldNodes[node]] = oldEdges[newPicks[node]];
    return lifted;
  };
  return { program: builder.build(), rows, lift };
}
