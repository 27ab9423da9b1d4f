import type { PrintedSentence, Span, Summary } from "../packages/base/tree/src/index.js";

const withoutSpaces = (text: string): string => text.replace(/\s+/g, "");

/**
 * Whether each sentence is exactly its kept spans and its edits, letter for letter and in order. `mayReorder` says
 * which rules move words: after one of those the kept spans still give their order, and the edits may stand anywhere.
 */
export function isTraced({ sentences, documents }: Summary, mayReorder: (rule: string) => boolean): boolean {
  return sentences.every((sentence) => {
    const { text, source, kept, edits, rules } = sentence;
    const original = documents.find(({ id }) => id === source.document)?.text ?? "";
    const pieces = [...kept.map((span) => ({ span, text: original.slice(...span) })), ...edits];
    const inSourceOrder = pieces.toSorted((a, b) => a.span[0] - b.span[0] || a.span[1] - b.span[1]);
    const spell = (some: readonly { text: string }[]): string[] =>
      some.map((piece) => withoutSpaces(piece.text));
    const isSpelled = rules.some(mayReorder)
      ? interleaves(withoutSpaces(text), spell(pieces.slice(0, kept.length)), spell(edits))
      : withoutSpaces(text) === spell(inSourceOrder).join("");
    return (
      isSpelled &&
      liesApartWithin(
        inSourceOrder.map(({ span }) => span),
        source,
      ) &&
      edits.every(({ reason, rule = "" }) => reason !== "substitution" || rules.includes(rule))
    );
  });
}

function liesApartWithin(spans: readonly Span[], { start, end }: PrintedSentence["source"]): boolean {
  return spans.every(([from, to], at) => (spans[at - 1]?.[1] ?? start) <= from && from <= to && to <= end);
}

/** Whether the text is all of `ordered`, in order, with each of `loose` somewhere between. */
function interleaves(text: string, ordered: readonly string[], loose: readonly string[]): boolean {
  if (ordered.length + loose.length === 0) return text === "";
  const continuesWith = (piece: string, ...rest: [readonly string[], readonly string[]]): boolean =>
    text.startsWith(piece) && interleaves(text.slice(piece.length), ...rest);
  return (
    (ordered.length > 0 && continuesWith(ordered[0], ordered.slice(1), loose)) ||
    loose.some((piece, at) => continuesWith(piece, ordered, loose.toSpliced(at, 1)))
  );
}
