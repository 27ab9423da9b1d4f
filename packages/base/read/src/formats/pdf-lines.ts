import { tally } from "@mas/tree";
import { raised } from "../clean/raised.js";
import { OPENS_SENTENCE } from "../clean/shape.js";
import { type Run, runsOf, type TextContent } from "./pdf-runs.js";

/** Its `size` and `font` are those of most of its letters. */
export interface PdfLine extends Run {
  /** A heading that was run into the line, and is not in its `text`. */
  readonly heading?: string;
}

/** In multiples of the type's size: the least gap between two words, and between two columns. */
const [WORD_GAP, GUTTER] = [0.12, 0.9];
/** Kerning never draws letters this far into each other. */
const OVERRUN = 0.25;
/** A column's lines have at least this many characters, and it has at least this many lines. */
const [COLUMN_WIDTH, COLUMN_HEIGHT] = [20, 3];

/** A page's lines, in the order they were drawn. */
export function linesOf(content: TextContent): PdfLine[] {
  const rows: Run[][][] = [];
  for (const run of runsOf(content)) {
    const pieces = rows.at(-1) ?? [];
    const [first, last] = [pieces[0]?.[0], pieces.at(-1)?.findLast(({ text }) => text.trim() !== "")];
    const isLevel = first && Math.abs(run.baseline - first.baseline) < 0.7 * Math.max(run.size, first.size);
    if (run.text.trim() === "") {
      if (isLevel) pieces[pieces.length - 1].push(run);
    } else if (!isLevel || !last || run.right < last.left) rows.push([[run]]);
    else if (run.left - last.right > GUTTER * run.size) pieces.push([run]);
    else pieces[pieces.length - 1].push(run);
  }
  return partedAtGutters(rows).map(joined);
}

/** Columns may be drawn row by row. A wide gap parts two of them where, in several rows, long texts meet at it. */
function partedAtGutters(rows: readonly Run[][][]): Run[][] {
  const isLong = (piece: readonly Run[]): boolean =>
    piece.reduce((sum, { text }) => sum + text.length, 0) >= COLUMN_WIDTH;
  const afterGaps = rows.flatMap((pieces) =>
    pieces.filter((piece, at) => at > 0 && isLong(piece) && isLong(pieces[at - 1])),
  );
  const counts = tally(afterGaps.map(([{ left }]) => Math.round(left)));
  const edges = [...counts].flatMap(([edge, count]) => (count >= COLUMN_HEIGHT ? edge : []));
  return rows.flatMap((pieces) => {
    const lines: Run[][] = [];
    for (const piece of pieces) {
      const [{ left, size }] = piece;
      // A paragraph's first line may be indented.
      const opensColumn = edges.some((edge) => left > edge - 1 && left < edge + 3 * size);
      if (lines.length === 0 || opensColumn) lines.push([]);
      lines[lines.length - 1].push(...piece);
    }
    return lines;
  });
}

/** Slanted type leans into the space after it, and a long cell runs into the next column, so two words may touch. */
function areApart(before: Run, run: Run): boolean {
  const gap = (run.left - before.right) / run.size;
  if (gap > WORD_GAP) return true;
  const seam = `${before.text.slice(-3)}|${run.text.slice(0, 2)}`;
  if (!/\p{L}{2}[.,:;]?\|\p{L}{2}/u.test(seam)) return false;
  if (gap < -OVERRUN) return true;
  return before.font !== run.font && (gap > WORD_GAP / 3 || /[.,:;]\||\p{Ll}\|\p{Lu}/u.test(seam));
}

function joined(runs: readonly Run[]): PdfLine {
  const inked = runs.filter(({ text }) => text.trim() !== "");
  const longest = inked.reduce((most, run) => (run.text.length > most.text.length ? run : most));
  const last = inked[inked.length - 1];
  // After a run-in heading in another size, the line goes on in the size of its paragraph.
  const main =
    last.font !== inked[0].font && longest === inked[0] && /:$|^\P{Ll}*$/u.test(longest.text)
      ? last
      : longest;
  const texts = runs.map(({ text, baseline, size }, at) => {
    const before: Run | undefined = runs[at - 1];
    if (size < main.size * 0.9 && baseline > main.baseline + main.size * 0.2)
      return raised(text, before?.text ?? "");
    return before && areApart(before, runs[at]) ? ` ${text}` : text;
  });
  const textOf = (from: number, to?: number): string =>
    texts.slice(from, to).join("").replace(/\s+/g, " ").trim();
  const change = runs.findIndex((run) => run.text.trim() !== "" && run.font !== runs[0].font);
  const hasHeading =
    change > 0 &&
    /^\p{Lu}[\p{L} -]{2,40}\p{L}$/u.test(textOf(0, change)) &&
    OPENS_SENTENCE.test(textOf(change));
  return {
    text: textOf(hasHeading ? change : 0),
    left: runs[0].left,
    right: last.right,
    baseline: main.baseline,
    size: main.size,
    font: main.font,
    isMonospaced: inked.every((run) => run.isMonospaced),
    isArtifact: inked.every((run) => run.isArtifact),
    ...(hasHeading && { heading: textOf(0, change) }),
  };
}
