import { type Edit, isWordlike, type PrintedSentence, type Span } from "@mas/tree";

/** A stretch of a source sentence, and what the summary made of it. */
export interface Piece {
  readonly kind: "kept" | "dropped" | "edited";
  readonly span: Span;
  readonly text: string;
  readonly edit?: Edit;
}

/** The whole source sentence, in the source's order. */
export function piecesOf({ source, kept, edits }: PrintedSentence): Piece[] {
  const marks = [
    ...edits.map((edit) => ({ span: edit.span, edit })),
    ...kept.map((span) => ({ span, edit: undefined })),
  ];
  marks.sort((one, other) => one.span[0] - other.span[0] || one.span[1] - other.span[1]);

  const pieces: Piece[] = [];
  let at = source.start;
  const textUpTo = (end: number): string => source.text.slice(at - source.start, end - source.start);
  const take = (kind: Piece["kind"], end: number, edit?: Edit): void => {
    if (end > at || edit) pieces.push({ kind, span: [at, Math.max(at, end)], text: textUpTo(end), edit });
    at = Math.max(at, end);
  };
  const dropUpTo = (end: number): void => {
    const gap = textUpTo(end);
    take("kept", at + gap.length - gap.trimStart().length);
    take("dropped", at + gap.trim().length);
    take("kept", end);
  };
  for (const { span, edit } of marks) {
    dropUpTo(span[0]);
    take(edit ? "edited" : "kept", span[1], edit);
  }
  dropUpTo(source.end);
  return pieces;
}

/** What can be restored: each run of dropped words, without the commas, dashes and stops around it. */
export function droppedPhrases(sentence: PrintedSentence): Piece[] {
  return piecesOf(sentence)
    .filter(({ kind, text }) => kind === "dropped" && isWordlike(text))
    .map(({ kind, span, text }) => {
      const start = text.search(/[^\s,;:—–-]/);
      const phrase = text.slice(start).replace(/[\s,;:.—–-]+$/, "");
      return { kind, text: phrase, span: [span[0] + start, span[0] + start + phrase.length] };
    });
}
