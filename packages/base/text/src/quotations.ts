import { pairMarks, type RawSentence } from "@mas/tree";

/** For each token, whether it lies between quotation marks, or beyond one whose partner is in another sentence. */
export function quotedTokens({ tokens }: RawSentence): boolean[] {
  const quoted = tokens.map(() => false);
  for (const { kind, open = 0, close = tokens.length - 1 } of pairMarks(tokens)) {
    if (kind === "quotation") quoted.fill(true, open, close + 1);
  }
  return quoted;
}

/** Whether the sentence has no quotation mark of its own, and its paragraph has left one open. */
export function liesWithinQuotation(sentence: RawSentence, sentences: readonly RawSentence[]): boolean {
  for (let id = sentence.id; id >= sentence.id - sentence.index; id--) {
    if (sentences[id]?.paragraph !== sentence.paragraph) break;
    const quotations = pairMarks(sentences[id].tokens).filter(({ kind }) => kind === "quotation");
    if (quotations.length > 0) return id < sentence.id && quotations.some(({ close }) => close === undefined);
  }
  return false;
}
