import { pairMarks, type RawSentence } from "@mas/tree";
import type { Stretch } from "../analysis.js";

/** A sentence's quotations, marks included. One that opens or closes elsewhere reaches past the sentence. */
export function quotationsOf(sentence: RawSentence, all: readonly RawSentence[]): Stretch[] {
  const own = pairMarks(sentence.tokens)
    .filter(({ kind }) => kind === "quotation")
    .map(({ open = -1, close = sentence.tokens.length }) => ({ start: open, end: close + 1 }));
  const continues = !own.some(({ start }) => start < 0) && followsOpenQuotation(sentence, all);
  return continues ? [{ start: -1, end: sentence.tokens.length + 1 }] : own;
}

function followsOpenQuotation(
  { id, document, paragraph }: RawSentence,
  all: readonly RawSentence[],
): boolean {
  for (let at = id - 1; all[at]?.document === document && all[at].paragraph === paragraph; at--) {
    const lone = pairMarks(all[at].tokens).findLast(
      ({ kind, open, close }) => kind === "quotation" && (open === undefined || close === undefined),
    );
    if (lone) return lone.close === undefined;
  }
  return false;
}

/** A quotation is kept whole or dropped whole. */
export function breaksQuotation({ start, end }: Stretch, quotations: readonly Stretch[]): boolean {
  return quotations.some(
    (quotation) =>
      start < quotation.end && quotation.start < end && (quotation.start < start || end < quotation.end),
  );
}
