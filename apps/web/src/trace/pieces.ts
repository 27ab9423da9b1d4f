import { type SourcePiece, sourcePieces } from "@mas/report";
import { isWordlike, type PrintedSentence } from "@mas/tree";

export type Phrase = Pick<SourcePiece, "span" | "text">;
type Edited = Extract<SourcePiece, { kind: "edited" }>;

/** Each run of dropped words, without the commas, dashes and stops around it. */
export function droppedPhrases(sentence: PrintedSentence): Phrase[] {
  return sourcePieces(sentence)
    .filter(({ kind, text }) => kind === "dropped" && isWordlike(text))
    .map(({ span, text }) => {
      const start = text.search(/[^\s,;:—–-]/);
      const phrase = text.slice(start).replace(/[\s,;:.—–-]+$/, "");
      return { text: phrase, span: [span[0] + start, span[0] + start + phrase.length] };
    });
}

/** The edits that change a word, and not only a capital or a mark. */
export function editedPhrases(sentence: PrintedSentence): Edited[] {
  return sourcePieces(sentence)
    .filter((piece) => piece.kind === "edited")
    .filter(
      ({ text, replacement }) =>
        isWordlike(text + replacement) && text.toLowerCase() !== replacement.toLowerCase(),
    );
}

/** What an edit puts around the source's words, if it keeps them all, as when a day gets its year. */
export function additionsOf({ text, replacement }: Edited): { before: string; after: string } | undefined {
  const at = replacement.indexOf(text);
  const [before, after] = [replacement.slice(0, at), replacement.slice(at + text.length)];
  const splitsWord = text !== "" && isWordlike(before.slice(-1) + after.slice(0, 1));
  return at < 0 || splitsWord ? undefined : { before, after };
}
