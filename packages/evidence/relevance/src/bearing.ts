import { remembered, sumOf } from "@mas/experts";
import { highest } from "./matching.js";
import { readQuestion } from "./question.js";
import { type LazyModel, loadWhole, shippedModel } from "./shipped.js";
import { likeness, termOf, weightOf, wordsOf } from "./terms.js";

/** In a long text, some word reaches this likeness to almost any query word by chance. */
const CHANCE_LIKENESS = 0.45;
const CLOSE_LIKENESS = 0.8;

/** From 0 to 1: whether a word of this likeness stands for the one that was asked about. */
export function presence(likeness: number): number {
  return Math.max(0, Math.min(1, (likeness - CHANCE_LIKENESS) / (CLOSE_LIKENESS - CHANCE_LIKENESS)));
}

/**
 * For each text, from 0 to 1: how much of the query it has, in the same words or near ones. From 0.5 on, it bears
 * on the query. A word counts for less the more of the texts have it.
 */
export async function bearingOn(
  query: string,
  texts: readonly string[],
  model: LazyModel = shippedModel,
): Promise<number[]> {
  const { table, phrasing } = await loadWhole(model);
  const { terms } = readQuestion(query, table, phrasing.echoes);
  if (terms.length === 0) return texts.map(() => 1);
  const presencesOf = remembered((word: string) => {
    const term = termOf(word, table);
    return terms.map((asked) => (term.isContent ? presence(likeness(asked, term)) : 0));
  });
  const held = texts.map((text) => {
    const rows = [...new Set(wordsOf(text))].map(presencesOf);
    return terms.map((_, at) => highest(rows, (row) => row[at]));
  });
  const weights = terms.map((term, at) => {
    const holders = sumOf(held, (row) => row[at]);
    return weightOf(term) * Math.log(1 + texts.length / Math.max(1, holders));
  });
  const all = sumOf(weights, Number);
  return held.map((row) => sumOf(row, (value, at) => weights[at] * value) / all);
}
