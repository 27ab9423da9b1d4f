import type { Derivation } from "./forest.js";
import { type Piece, piecesOf, touch } from "./pieces.js";
import type { RawSentence, TokenEdit } from "./sentence.js";
import { mendSeparators } from "./separators.js";
import type { Edit, PrintedSentence, Span } from "./summary.js";
import { closeQuotations, dropStrandedMarks, endWithStop, mendArticles, mendCapitals } from "./surface.js";

/** The whole sentence on one line, with these edits made. */
export function printSentence(sentence: RawSentence, edits: readonly TokenEdit[] = []): PrintedSentence {
  const pieces = piecesOf(sentence, edits);
  return finish(sentence, pieces.filter(isPrinted), pieces);
}

/**
 * The kept words as a sentence, its surface mended. `edits` are made besides the forest's own, and one of
 * exactly the same tokens takes its place.
 */
export function printDerivation(derivation: Derivation, edits: readonly TokenEdit[] = []): PrintedSentence {
  const { sentence } = derivation.forest;
  const standing = derivation.forest.edits.map(
    (own) => edits.find(({ start, end }) => start === own.start && end === own.end) ?? own,
  );
  const all = piecesOf(sentence, [...standing, ...edits]);
  const source = new Map(all.map((piece) => [piece.start, piece]));
  const rewrites = derivation.nodes.flatMap((node) => (node.kind === "phrase" && node.rewrite ? [node] : []));
  const kept = derivation.nodes.flatMap((node): Piece[] => {
    const piece = node.kind === "word" && source.get(node.token);
    if (!piece) return [];
    if (node.substitute === undefined) return [piece];
    const { end } = node.tree;
    const span: Span = [piece.span[0], sentence.tokens[end - 1].end];
    const rule = rewrites.find(({ children }) => children.includes(node))?.rewrite?.rule;
    return [{ ...piece, end, span, text: node.substitute, reason: "substitution", rule }];
  });
  const printed = kept.filter(isPrinted);
  const tidied =
    rewrites.length > 0 ? mendSeparators(sentence, dropStrandedMarks(sentence, printed), source) : printed;
  return finish(sentence, tidied, kept);
}

function isPrinted(piece: Piece): boolean {
  return piece.text !== "";
}

function finish(sentence: RawSentence, printed: readonly Piece[], kept: readonly Piece[]): PrintedSentence {
  const pieces = closeQuotations(sentence, endWithStop(mendCapitals(sentence, mendArticles(printed))));
  let text = "";
  const spans: Span[] = [];
  for (const [at, piece] of pieces.entries()) {
    const previous: Piece | undefined = pieces[at - 1];
    text += previous && !touch(previous, piece) ? ` ${piece.text}` : piece.text;
    if (piece.reason !== undefined) continue;
    const continues = previous && previous.reason === undefined && previous.end === piece.start;
    spans.push(continues ? [(spans.pop() as Span)[0], piece.span[1]] : piece.span);
  }
  const edits = [...pieces, ...kept.filter((piece) => !isPrinted(piece))]
    .flatMap(({ span, text, reason, rule }): Edit[] =>
      reason === undefined ? [] : [{ span, text, reason, ...(rule && { rule }) }],
    )
    .sort((a, b) => a.span[0] - b.span[0] || a.span[1] - b.span[1]);
  const { document, start, end } = sentence;
  return { text, source: { document, start, end, text: sentence.text }, kept: spans, edits };
}
