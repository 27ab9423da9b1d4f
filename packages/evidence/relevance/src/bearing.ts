import { perWord, WordTable } from "@mas/text";
import { highest, total } from "./matching.js";
import { readQuestion } from "./question.js";
import { type LazyModel, loadWhole, shippedModel } from "./shipped.js";
import { likeness, type Term, termOf, weightOf, wordsOf } from "./terms.js";

/** Text that has this share of a topic bears on it. */
export const BEARS = 0.5;
/** In a long text, some word reaches this likeness to almost any query word by chance. */
const CHANCE_LIKENESS = 0.45;
const CLOSE_LIKENESS = 0.8;

/** From 0 to 1: whether a word of this likeness stands for the one that was asked about. */
export function presence(likeness: number): number {
  return Math.max(0, Math.min(1, (likeness - CHANCE_LIKENESS) / (CLOSE_LIKENESS - CHANCE_LIKENESS)));
}

/** The mean of a value over the words, each by how much it says. It is 1 for no words. */
export function overTerms(terms: readonly Term[], value: (at: number) => number): number {
  if (terms.length === 0) return 1;
  return total(terms, (term, at) => weightOf(term) * value(at)) / total(terms, weightOf);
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
  const words = new WordTable([]);
  const presencesOf = perWord(({ text }) => {
    const term = termOf(text, table);
    return terms.map((asked) => (term.isContent ? presence(likeness(asked, term)) : 0));
  });
  const held = texts.map((text) => {
    const rows = [...new Set(wordsOf(text))].map((word) => presencesOf(words.wordOf(word)));
    return terms.map((_, at) => highest(rows, (row) => row[at]));
  });
  const weights = terms.map((term, at) => {
    const holders = total(held, (row) => row[at]);
    return weightOf(term) * Math.log(1 + texts.length / Math.max(1, holders));
  });
  const all = total(weights, (weight) => weight);
  return held.map((row) => total(row, (value, at) => weights[at] * value) / all);
}
