import type { Reading } from "@mas/experts";
import type { Passage } from "@mas/tree";
import { type Entailment, shippedEntailment } from "./entailment/compare.js";
import { type History, historian } from "./figures/history.js";
import type { Grounds, Model } from "./model.js";
import { Collection, type Line, type Mention } from "./reading/collection.js";
import type { Claim } from "./reading/statement.js";
import { indexLines, type Search } from "./statements/search.js";
import type { Stretch } from "./table.js";

/** One input, with its search indexes and the history of each figure. */
export interface Analysis extends Grounds {
  readonly collection: Collection;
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
  return {
    collection,
    model,
    entailment,
    search: indexLines(collection, collection.lines),
    searchKnown: indexLines(collection, collection.known),
    historyOf: historian({ model, entailment }, collection.lines),
  };
}

export function passageOf({ sentence: { document, start, end } }: Line): Passage {
  return { document, start, end };
}

export function stretchOf({ line, start, end }: Claim | Mention): Stretch {
  return { sentence: line.sentence.id, start, end };
}

/** The text of the tokens from `start` up to `end`, with single spaces. */
export function textOf({ sentence }: Line, start: number, end: number): string {
  const { tokens, text } = sentence;
  return text
    .slice(tokens[start].start - sentence.start, tokens[end - 1].end - sentence.start)
    .replace(/\s+/g, " ");
}
