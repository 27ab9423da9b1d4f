import { sumOf } from "@mas/experts";
import { stem } from "@mas/text";
import type { Content } from "./content.js";

/** One sentence of the query, matched against the documents. */
export interface Question {
  /** Each stem that it asks about. The fewer sentences have one, the more it weighs. The weights sum to 1. */
  readonly stems: ReadonlyMap<string, number>;
  /** For each sentence, from 0 to 1: how much of the question it has. */
  readonly matches: readonly number[];
}

/** Words that say how to answer, not what about. */
const INSTRUCTIONS = `describe discuss explain summarize summarise tell give list identify include including
  provide note noting please information details regarding happened happen known know why`;
/** A word that no sentence has may be there in other words, so it counts for less than a rare one. */
const ABSENT = 0.5;

/** A question that shares no word with the documents is left out. */
export function readQuestions(query: readonly Content[], contents: readonly Content[]): Question[] {
  const instructions = new Set(INSTRUCTIONS.split(/\s+/).map(stem));
  const asked = query.map((content) => new Set(content.flat().filter((word) => !instructions.has(word))));
  const holders = new Map(asked.flatMap((words) => [...words].map((word) => [word, new Set<number>()])));
  for (const [id, content] of contents.entries()) {
    for (const words of content) for (const word of words) holders.get(word)?.add(id);
  }
  const holdersOf = (word: string): Set<number> => holders.get(word) as Set<number>;
  const rarity = (word: string): number =>
    Math.log(1 + contents.length / (holdersOf(word).size || 1)) * (holdersOf(word).size > 0 ? 1 : ABSENT);

  return asked.flatMap((words) => {
    if (![...words].some((word) => holdersOf(word).size > 0)) return [];
    const total = sumOf([...words], rarity);
    const stems = new Map([...words].map((word) => [word, rarity(word) / total]));
    const matches = contents.map(() => 0);
    for (const [word, weight] of stems) for (const id of holdersOf(word)) matches[id] += weight;
    return [{ stems, matches }];
  });
}
