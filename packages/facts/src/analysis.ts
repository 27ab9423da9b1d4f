import type { Reading } from "@mas/experts";
import type { Passage } from "@mas/tree";
import { type Entailment, shippedEntailment } from "./entailment/compare.js";
import { type History, historian } from "./figures/history.js";
import type { Mention } from "./figures/same-quantity.js";
import type { Model } from "./model.js";
import { type Collection, type Line, readCollection } from "./reading/collection.js";
import { type Statement, statementOf } from "./reading/statement.js";
import type { Wording } from "./reading/wording.js";
import { indexLines, type Search } from "./statements/search.js";

/** One input, read and indexed, with the model that judges it. */
export interface Analysis {
  readonly collection: Collection;
  readonly model: Model;
  readonly entailment: Entailment;
  readonly search: Search;
  readonly searchKnown: Search;
  historyOf(mention: Mention): History;
}

/** How many of the sentences most like one are judged against it. */
const NEIGHBOURS = 10;

export function analyse(
  reading: Reading,
  model: Model,
  entailment: Entailment = shippedEntailment,
): Analysis {
  const collection = readCollection(reading, model.commonness);
  const analysis: Analysis = {
    collection,
    model,
    entailment,
    search: indexLines(collection, collection.lines),
    searchKnown: indexLines(collection, collection.known),
    historyOf: (mention) => historyOf(mention),
  };
  const historyOf = historian(analysis);
  return analysis;
}

export function neighboursOf({ collection }: Analysis, search: Search, wording: Wording): Statement[] {
  return search(wording, NEIGHBOURS).map((line) => statementOf(collection, line));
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
