import { pairMarks, type RawSentence } from "@mas/tree";

/** For each token, whether it lies between quotation marks, or beyond one whose partner is in another sentence. */
export function quotedTokens({ tokens }: RawSentence): boolean[] {
  const quoted = tokens.map(() => false);
  for (const { kind, open = 0, close = tokens.length - 1 } of pairMarks(tokens)) {
    if (kind === "quotation") quoted.fill(true, open, close + 1);
  }
  return quoted;
}
