import { CAPTION } from "../clean/notes.js";
import { breaksOff, endsSentence, isListItem, isPlainWords, startsInLowerCase } from "../clean/shape.js";
import type { PdfLine } from "./pdf-lines.js";

/** A paragraph's lines, or a heading's. */
export type PdfBlock = PdfLine[];

/** How many captions, notes and rows of a table may come between the two halves of a sentence. */
const MOST_BETWEEN = 12;

/** The paragraphs. One that stood inside another's sentence, as a caption may, comes after it and is in `moved`. */
export function blocksOf(lines: readonly PdfLine[]): { blocks: PdfBlock[]; moved: ReadonlySet<PdfBlock> } {
  const { pieces, follows } = piecesOf(lines);
  const blocks: PdfBlock[] = [];
  const moved = new Set<PdfBlock>();
  const taken = new Set<PdfBlock>();
  for (const [at, piece] of pieces.entries()) {
    if (taken.has(piece)) continue;
    blocks.push(piece);
    for (let end = at; !moved.has(piece); ) {
      const rest = restOf(pieces, end, follows);
      if (rest === undefined) break;
      for (const between of pieces.slice(end + 1, rest)) moved.add(between);
      for (const line of pieces[rest]) piece.push(line);
      taken.add(pieces[rest]);
      end = rest;
    }
  }
  return { blocks, moved };
}

/** The piece that carries on the one at `end`. Best is one that opens in mid-sentence, then the next. */
function restOf(
  pieces: readonly PdfBlock[],
  end: number,
  follows: ReadonlySet<PdfBlock>,
): number | undefined {
  const piece = pieces[end];
  const last = piece[piece.length - 1];
  const ahead = pieces.slice(end + 1, end + 2 + MOST_BETWEEN);
  const next = follows.has(ahead[0]) ? ahead[0] : undefined;
  const fillsLine = piece.length > 1 && piece[piece.length - 2].right - last.right < 5 * last.size;
  const isOpen = !endsSentence(last.text) && !last.text.endsWith(":") && (fillsLine || next !== undefined);
  const alike = ahead.filter(([first]) => isOpen && sameSize(last, first) && !CAPTION.test(first.text));
  // A lower-case opening belongs to the nearest paragraph that was left open.
  const nearest = alike.find(
    (lines) =>
      startsInLowerCase(lines[0].text) || (lines.length > 1 && !endsSentence(lines[lines.length - 1].text)),
  );
  const resumed =
    nearest && startsInLowerCase(nearest[0].text) && isPlainWords(nearest[0].text) ? nearest : undefined;
  const afterCaption = ahead[0] && CAPTION.test(ahead[0][0].text) ? alike[0] : undefined;
  const rest = next && startsInLowerCase(next[0].text) ? next : (resumed ?? afterCaption ?? next);
  return rest && end + 1 + ahead.indexOf(rest);
}

/** Cuts at every paragraph and column. `follows` has the pieces that seem to carry on the one before. */
function piecesOf(lines: readonly PdfLine[]): { pieces: PdfBlock[]; follows: Set<PdfBlock> } {
  // Lines inside a sentence show the spacing inside a paragraph.
  const steps = lines.slice(1).flatMap((line, at) => {
    const step = stepBetween(lines[at], line);
    return step > 0 && startsInLowerCase(line.text) ? [{ ...line, step }] : [];
  });
  const spacing = commonest(steps, ({ step }) => Math.round(step * 20) / 20) || 1.2;
  const pieces: PdfBlock[] = [];
  const follows = new Set<PdfBlock>();
  for (const [at, line] of lines.entries()) {
    const last: PdfLine | undefined = lines[at - 1];
    const margin = Math.max(
      ...lines.slice(Math.max(0, at - 5), at + 4).map((other) => marginFor(last, other)),
    );
    const step = last ? stepBetween(last, line) : 0;
    // A caption is left out, so it must not take the next paragraph with it.
    const endsCaption =
      last &&
      CAPTION.test(pieces[pieces.length - 1][0].text) &&
      endsSentence(last.text) &&
      (step <= 0 || last.font !== line.font);
    const goesOn = last && !endsCaption && continues(last, line, spacing, margin);
    if (goesOn && step > 0 && step <= spacing * 1.15) pieces[pieces.length - 1].push(line);
    else {
      pieces.push([line]);
      if (goesOn && !CAPTION.test(line.text)) follows.add(pieces[pieces.length - 1]);
    }
  }
  return { pieces, follows };
}

/** How far right a nearby line of the same column reaches. */
function marginFor(line: PdfLine | undefined, other: PdfLine): number {
  return line && sameSize(line, other) && Math.abs(line.left - other.left) < 4 * line.size ? other.right : 0;
}

function sameSize(last: PdfLine, line: PdfLine): boolean {
  return Math.abs(last.size - line.size) <= line.size * 0.06;
}

function continues(last: PdfLine, line: PdfLine, spacing: number, margin: number): boolean {
  if (!sameSize(last, line)) return false;
  const hasEnded = endsSentence(last.text);
  if (!hasEnded && (startsInLowerCase(line.text) || breaksOff(last.text))) return true;
  const step = stepBetween(last, line);
  const isNewColumn = step <= 0;
  if (!isNewColumn && step > spacing * 1.15) return false;
  if (isListItem(line.text) && (hasEnded || !/^[\d–—-]/.test(line.text))) return false;
  if (hasEnded && (line.heading || (!isNewColumn && line.left - last.left > line.size * 0.8))) return false;
  // A line ends a paragraph if the next word would have fitted on it.
  const firstWord = ((line.text.split(" ", 1)[0].length + 1) / line.text.length) * (line.right - line.left);
  return margin - last.right < firstWord + (hasEnded ? 1 : 4) * line.size;
}

/** In multiples of the type's size. It is negative at a new column or page. */
function stepBetween(last: PdfLine, line: PdfLine): number {
  return (last.baseline - line.baseline) / line.size;
}

/** The value that the most text has. */
export function commonest<Line extends PdfLine>(
  lines: readonly Line[],
  measure: (line: Line) => number,
): number {
  const lengths = new Map<number, number>();
  for (const line of lines) lengths.set(measure(line), (lengths.get(measure(line)) ?? 0) + line.text.length);
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
