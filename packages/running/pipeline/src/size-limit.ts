import { sumOf } from "@mas/experts";
import { type Document, MasError } from "@mas/tree";

const MB = 1_000_000;
/** With no shortlist every sentence gets a forest and a place in the solver's problem. This much text takes up to 2 GB. */
const MAX_TEXT_LENGTH = { parsed: 5 * MB, unparsed: 10 * MB };

/** Refuses more text than a method with no shortlist can hold in memory. */
export function checkSize(documents: readonly Document[], method: string, isParsed: boolean): void {
  const limit = MAX_TEXT_LENGTH[isParsed ? "parsed" : "unparsed"];
  if (sumOf(documents, ({ text }) => text.length) <= limit) return;
  throw new MasError(
    "input",
    `The ${method} method weighs every sentence, and takes at most ${limit / MB} MB of text. Use the default method, or summarize the input in parts.`,
  );
}
