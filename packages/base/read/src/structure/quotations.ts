import type { Document } from "@mas/tree";
import { runsOf } from "../clean/word-runs.js";
import { joinParagraphs, paragraphsOfMail } from "./offsets.js";

/** Mail programs wrap and clip what they quote, so a paragraph is a repeat if this share of its runs are. */
const REPEATED_SHARE = 0.7;

/**
 * Leaves out what an e-mail quotes where another message has it, as its own words or as an earlier quotation.
 * A message that only quotes is left with no text.
 */
export function withoutRepeatedQuotations(documents: readonly Document[]): readonly Document[] {
  const quotes = ({ turns }: Document): boolean => turns?.some(({ quoted }) => quoted) ?? false;
  if (!documents.some(quotes)) return documents;
  const paragraphs = documents.filter(({ turns }) => turns).flatMap(paragraphsOfMail);
  // Only the runs that are quoted are kept, and one leaves the set when it is told.
  const untold = new Set<string>();
  for (const { text, turn } of paragraphs) if (turn?.quoted) for (const run of runsIn(text)) untold.add(run);
  for (const { text, turn } of paragraphs)
    if (!turn?.quoted) for (const run of runsIn(text)) untold.delete(run);

  const isNew = (text: string): boolean => {
    const runs = runsIn(text);
    const repeated = runs.filter((run) => !untold.has(run)).length;
    for (const run of runs) untold.delete(run);
    return repeated < runs.length * REPEATED_SHARE;
  };
  return documents.map((document) => {
    if (!quotes(document)) return document;
    const { headings: _headings, turns: _turns, ...rest } = document;
    const kept = paragraphsOfMail(document).filter(({ text, turn }) => !turn?.quoted || isNew(text));
    return { ...rest, ...joinParagraphs(kept) };
  });
}

function runsIn(text: string): string[] {
  return runsOf(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
}
