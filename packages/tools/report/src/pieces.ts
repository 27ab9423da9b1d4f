import type { Edit, PrintedSentence, Span } from "@mas/tree";

/** A stretch of a source sentence, and what the summary did with it. */
export type SourcePiece = {
  /** The source's own text. It is empty where an edit inserts something. */
  readonly text: string;
  /** Offsets into the document's text. */
  readonly span: Span;
} & (
  | { readonly kind: "kept" | "dropped" }
  | { readonly kind: "edited"; readonly replacement: string; readonly reason: string }
);

/** Cuts the source sentence into pieces that join up to all of it. The spaces beside a cut count as kept. */
export function sourcePieces({ source, kept, edits }: PrintedSentence): SourcePiece[] {
  const textOf = ([start, end]: Span): string => source.text.slice(start - source.start, end - source.start);
  const pieces: SourcePiece[] = [];
  let reached = source.start;
  const extend = (kind: "kept" | "dropped", end: number): void => {
    if (end <= reached) return;
    const start = pieces.at(-1)?.kind === kind ? (pieces.pop() as SourcePiece).span[0] : reached;
    pieces.push({ kind, text: textOf([start, end]), span: [start, end] });
    reached = end;
  };
  const dropUpTo = (end: number): void => {
    if (end <= reached) return;
    const gap = textOf([reached, end]);
    extend("kept", end - gap.trimStart().length);
    extend("dropped", end - (gap.length - gap.trimEnd().length));
    extend("kept", end);
  };
  for (const { span, edit } of inSourceOrder(kept, edits)) {
    dropUpTo(span[0]);
    if (!edit) extend("kept", span[1]);
    else {
      const rest: Span = [reached, Math.max(reached, span[1])];
      pieces.push({
        kind: "edited",
        text: textOf(rest),
        span: rest,
        replacement: edit.text,
        reason: edit.reason,
      });
      reached = rest[1];
    }
  }
  dropUpTo(source.end);
  return pieces;
}

/** An edit wins over a kept span that it lies in, so such a span is cut where each edit starts. */
function inSourceOrder(kept: readonly Span[], edits: readonly Edit[]): { span: Span; edit?: Edit }[] {
  const keptParts = kept.flatMap(([start, end]) => {
    const cuts = edits.map(({ span }) => span[0]).filter((cut) => start < cut && cut < end);
    const starts = [start, ...cuts.sort((a, b) => a - b)];
    return starts.map((from, at): { span: Span } => ({ span: [from, starts[at + 1] ?? end] }));
  });
  const edited = edits.toSorted((a, b) => a.span[1] - b.span[1]).map((edit) => ({ span: edit.span, edit }));
  return [...edited, ...keptParts].sort((a, b) => a.span[0] - b.span[0]);
}
