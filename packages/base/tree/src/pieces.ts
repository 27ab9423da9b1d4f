import { countWords, isWordlike, type RawSentence, type TokenEdit, UNSPACED } from "./sentence.js";
import type { Span } from "./summary.js";

/** What is printed for the tokens from `start` up to `end`: one token as it stands, or an edit. */
export interface Piece {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly span: Span;
  /** Set when the text is not the source's. */
  readonly reason?: string;
  /** The rewrite rule that brought the text in, if one did. */
  readonly rule?: string;
  /** Whether it is printed with no space before it, or after it, even once its neighbour is cut. */
  readonly leansLeft: boolean;
  readonly leansRight: boolean;
}

const CLITIC = /^(?:n['’]t|['’](?:s|re|ve|ll|d|m))$/i;

/** The whole sentence. Edits that overlap an earlier one, or cover no token, are left out. */
export function piecesOf({ tokens }: RawSentence, edits: readonly TokenEdit[]): Piece[] {
  const pieces: Piece[] = [];
  const editAt = new Map(edits.toReversed().map((edit) => [edit.start, edit]));
  let followsWord = false;
  for (let start = 0; start < tokens.length; ) {
    const found = editAt.get(start);
    const edit = found && found.end > start && found.end <= tokens.length ? found : undefined;
    const end = edit?.end ?? start + 1;
    const span: Span = [tokens[start].start, tokens[end - 1].end];
    if (tokens[start - 1]?.end !== span[0]) followsWord = false;
    const text = edit?.text.trim() ?? tokens[start].text;
    const isMark = !isWordlike(text || tokens[start].text);
    const touchesNext = tokens[end]?.start === span[1];
    pieces.push({
      text,
      start,
      end,
      span,
      reason: edit?.reason,
      leansLeft: followsWord && (isMark || CLITIC.test(text)),
      leansRight: isMark && touchesNext && (!followsWord || /^[-–—/]+$/.test(text)),
    });
    followsWord ||= !isMark;
    start = end;
  }
  return pieces;
}

/** True when the two are printed with no space between them. */
export function touch(left: Piece, right: Piece): boolean {
  const neighbours = left.end === right.start && left.start < left.end && right.start < right.end;
  return neighbours ? left.span[1] === right.span[0] : left.leansRight || right.leansLeft;
}

export interface WordCosts {
  /**
   * What each token adds to the word count. Tokens printed with no space between count once, on the first that is a
   * word.
   */
  readonly words: readonly number[];
  /**
   * Words that add nothing to the count because they touch the one before, as after a closed dash. A cut just before
   * one makes it count.
   */
  readonly hidden: ReadonlySet<number>;
}

export function wordCosts(sentence: RawSentence, pieces: readonly Piece[]): WordCosts {
  const words = sentence.tokens.map(() => 0);
  const hidden = new Set<number>();
  const runs: Piece[][] = [];
  let previous: Piece | undefined;
  for (const piece of pieces.filter(({ text }) => text !== "")) {
    if (previous && touch(previous, piece)) runs[runs.length - 1].push(piece);
    else runs.push([piece]);
    previous = piece;
  }
  for (const run of runs) {
    // Pieces with no space between them are one word, which is charged to the first that is not a mark.
    const payer = run.find((piece) => isWordlike(piece.text)) ?? run[0];
    if (run.some(({ text }) => UNSPACED.test(text)))
      words[payer.start] = countWords(run.map(({ text }) => text).join(""));
    else for (const piece of run) words[piece.start] = countWords(piece.text) - (piece === payer ? 0 : 1);
    const riders = run.slice(run.indexOf(payer) + 1);
    const last = riders.findLastIndex((piece) => !piece.leansLeft && isWordlike(piece.text));
    for (const piece of riders.slice(0, last + 1)) hidden.add(piece.start);
  }
  return { words, hidden };
}
