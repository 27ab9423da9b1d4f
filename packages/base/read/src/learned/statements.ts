import file from "../../models/statements.json" with { type: "json" };
import type { Paragraph } from "../paragraph.js";
import { gapFeatures, logOdds, plainWord, type Tags, tagsOf, type Weights } from "./features.js";

/** In words. The longest leaves room in a short summary. */
const [SHORTEST, LONGEST] = [5, 32];

export interface StatementModel {
  readonly tags: Tags;
  readonly weights: Weights;
}

/** Automatic captions have no stops, and their cues end anywhere. This cuts each turn anew, where statements end. */
export function asStatements(cues: readonly Paragraph[]): Paragraph[] {
  const turns: Paragraph[][] = [];
  for (const [at, cue] of cues.entries()) {
    if (!cue.turn || cue.turn !== cues[at - 1]?.turn) turns.push([]);
    turns[turns.length - 1].push(cue);
  }
  return turns.flatMap((turn) => {
    if (!turn[0].turn) return turn;
    const words = turn.flatMap((cue) => cue.text.split(/\s+/).map((word) => ({ word, cue })));
    const plain = words.map(({ word }) => plainWord(word));
    const starts = statementStarts(plain, file.model);
    return starts.map((start, at) => {
      const said = words.slice(start, starts[at + 1]);
      return { ...said[0].cue, text: said.map(({ word }) => word).join(" ") };
    });
  });
}

/** The first word of each statement, in the likeliest division that keeps to the lengths. */
export function statementStarts(
  words: readonly string[],
  { tags: known, weights }: StatementModel,
): number[] {
  const tags = tagsOf(words, known);
  const best = new Float64Array(words.length + 1).fill(-Infinity).fill(0, 0, 1);
  const lastStart = new Uint32Array(words.length + 1);
  for (let end = SHORTEST; end <= words.length; end++) {
    const gain = end < words.length ? logOdds(weights, gapFeatures(words, tags, end)) : 0;
    for (let start = Math.max(0, end - LONGEST); start <= end - SHORTEST; start++)
      if (best[start] + gain > best[end]) [best[end], lastStart[end]] = [best[start] + gain, start];
  }
  const starts: number[] = [];
  for (let end = words.length; end > 0; end = lastStart[end]) starts.push(lastStart[end]);
  return starts.reverse();
}
