import { BUDGET_ROW, type Program, topOf } from "./program.js";

/** Added to each flow, so that a node with no flow can still be chosen and there is always one to split. */
const TRICKLE = 1e-6;

/**
 * Two sets of edges to drop, which between them leave every solution: a node does without its likeliest edge,
 * or takes no other. The node is one that the flows surely reach, and whose length they leave most in doubt.
 */
export function split(program: Program, flows: Float64Array, dropped: Uint8Array): Uint8Array[] {
  const { edgeStarts, tailStarts, tails, termStarts, termRows, termAmounts } = program;
  const meanWords = new Float64Array(topOf(program) + 1);
  let best = { node: -1, edge: -1, doubt: -1 };
  for (let node = 0; node < meanWords.length; node++) {
    let choices = 0;
    let likeliest = -1;
    let flow = 0;
    let sum = 0;
    let squares = 0;
    for (let edge = edgeStarts[node]; edge < edgeStarts[node + 1]; edge++) {
      if (dropped[edge]) continue;
      let words = 0;
      for (let at = tailStarts[edge]; at < tailStarts[edge + 1]; at++) words += meanWords[tails[at]];
      for (let at = termStarts[edge]; at < termStarts[edge + 1]; at++) {
        if (termRows[at] === BUDGET_ROW) words -= termAmounts[at];
      }
      if (choices++ === 0 || flows[edge] > flows[likeliest]) likeliest = edge;
      const share = flows[edge] + TRICKLE;
      flow += share;
      sum += share * words;
      squares += share * words * words;
    }
    if (choices === 0) continue;
    meanWords[node] = sum / flow;
    const variance = Math.max(0, squares / flow - meanWords[node] * meanWords[node]);
    const doubt = flow * flow * flow * (variance + 1 - flows[likeliest] / flow);
    if (choices > 1 && doubt > best.doubt) best = { node, edge: likeliest, doubt };
  }
  if (best.node < 0) return [dropped];
  const without = dropped.slice();
  without[best.edge] = 1;
  const only = dropped.slice().fill(1, edgeStarts[best.node], edgeStarts[best.node + 1]);
  only[best.edge] = 0;
  return [without, only];
}
