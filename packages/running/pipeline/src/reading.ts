import type { Reading } from "@mas/experts";
import { type Document, isWordlike, MasError, type RawSentence } from "@mas/tree";
import { sort } from "d3-array";
import { plannedWords } from "./limits.js";
import type { PrepareOptions } from "./options.js";

export function checkDocuments(documents: readonly Document[]): void {
  const isDocument = (each: Document): boolean =>
    typeof each?.id === "string" && typeof each.text === "string";
  if (!Array.isArray(documents) || !documents.every(isDocument)) {
    throw new MasError("usage", "Give the documents as an array of { id, text }, both strings.");
  }
  const ids = new Set<string>();
  for (const { id, date } of documents) {
    if (ids.has(id)) throw new MasError("input", `Two documents have the id "${id}". Give each its own.`);
    if (date !== undefined && !/^\d{4}-\d\d-\d\d$/.test(date)) {
      throw new MasError("input", `The date of "${id}" is "${date}". Write it as YYYY-MM-DD.`);
    }
    ids.add(id);
  }
}

export function hasWords(sentence: RawSentence): boolean {
  return isWordlike(sentence.text);
}

export function read(given: readonly Document[], options: PrepareOptions): Reading {
  const { parser, query, known = [] } = options;
  const documents = given.every(({ date }) => date) ? inOrderOfPublication(given) : given;
  const sentences = parser.split(documents);
  if (!sentences.some(hasWords)) throw new MasError("input", "There is no text to summarize.");
  return {
    documents,
    sentences,
    words: plannedWords(options),
    query: query ? parser.split([{ id: "query", text: query }]) : [],
    known: known.length > 0 ? parser.split(known) : [],
  };
}

/** The one order for dated documents, so that the summary does not depend on the order in which they came. */
function inOrderOfPublication(documents: readonly Document[]): Document[] {
  const momentOf = ({ time }: Document): number =>
    (time && Date.parse(/(?:Z|[+-]\d\d:\d\d)$/.test(time) ? time : `${time}Z`)) || 0;
  // Ids such as "row 9" and "row 10" keep their order.
  const paddedId = ({ id }: Document): string => id.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return sort(documents, ({ date }) => date, momentOf, paddedId);
}
