import { pronounKind } from "@mas/text";
import type { RawSentence } from "@mas/tree";

/** A pronoun this early has no antecedent in its own sentence. */
const OPENING_TOKENS = 3;

/** Whether an answer needs the sentence before it, to say whom it is about. */
export function leansOnPrevious({ index, tokens }: RawSentence): boolean {
  const kinds = tokens.slice(0, OPENING_TOKENS).map(({ text }) => pronounKind(text));
  return index > 0 && kinds.some((kind) => kind === "person" || kind === "plural" || kind === "thing");
}
