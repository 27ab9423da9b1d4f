import type { Reading } from "@mas/experts";
import type { Passage } from "@mas/tree";
import { type Entailment, shippedEntailment } from "./entailment/compare.js";
import { type History, historian } from "./figures/history.js";
import type { Mention } from "./figures/kinds.js";
import type { Grounds } from "./grounds.js";
import type { Model } from "./model.js";
import { Collection, type Line } from "./reading/collection.js";
import { indexLines, type Search } from "./statements/search.js";

/** One input, with its search indexes and the history of each figure. */
export interface Analysis extends Grounds {
  readonly search: Search;
  readonly searchKnown: Search;
  historyOf(mention: Mention): History;
}

/** How many of the sentences most like one are judged against it. */
export const NEIGHBOURS = 10;

export function analyse(
  reading: Reading,
  model: Model,
  entailment: Entailment = shippedEntailment,
): Analysis {
  const collection = new Collection(reading, model.commonness);
  const grounds = { collection, model, entailment };
  return {
    ...grounds,
    search: indexLines(collection, collection.lines),
    searchKnown: indexLines(collection, collection.known),
    historyOf: historian(grounds),
  };
}

export function passageOf({ sentence: { document, start, end } }: Line): Passage {
  return { document, start, end };
}

/** The text of the tokens from `start` up to `end`, with single spaces. */
export function textOf({ sentence }: Line, start: number, end: number): string {
  const { tokens, text } = sentence;
  return text
    .slice(tokens[start].start - sentence.start, tokens[end - 1].end - sentence.start)
    .replace(/\s+/g, " ");
}
