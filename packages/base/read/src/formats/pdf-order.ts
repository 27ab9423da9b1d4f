import type { PdfLine } from "./pdf-lines.js";

/** Lines that stand one under the other. */
interface Stack {
  readonly lines: PdfLine[];
  readonly top: number;
  left: number;
  right: number;
}

/** The work grows with the cube of this. A page with more is a table or a map, and keeps its drawing order. */
const MOST_STACKS = 120;
const WIDEST_SPACING = 1.8;

/** A page's lines as a person reads them: down each column, from the left. This is Breuel's (2003) partial order. */
export function inReadingOrder(lines: readonly PdfLine[]): readonly PdfLine[] {
  const stacks: Stack[] = [];
  for (const line of lines) {
    const stack = stacks.findLast(({ lines: above }) => isNextUnder(above[above.length - 1], line));
    if (stack) {
      stack.lines.push(line);
      stack.left = Math.min(stack.left, line.left);
      stack.right = Math.max(stack.right, line.right);
    } else stacks.push({ lines: [line], top: line.baseline, left: line.left, right: line.right });
    if (stacks.length > MOST_STACKS) return lines;
  }
  const precedes = (a: Stack, b: Stack): boolean => {
    if (overlap(a, b)) return a.top > b.top;
    const spansBoth = (c: Stack): boolean => c.top > a.top && c.top < b.top && overlap(c, a) && overlap(c, b);
    // A heading that is centred, or a date on the right, is no column.
    const isBeside = b.lines.length > 1 || b.top <= a.top;
    return a.left < b.left && (a.top > b.top || (isBeside && !stacks.some(spansBoth)));
  };
  const waiting = new Map(
    stacks.map((stack) => [stack, stacks.filter((other) => other !== stack && precedes(other, stack))]),
  );
  const ordered: PdfLine[][] = [];
  while (waiting.size > 0) {
    const [next] =
      [...waiting].find(([, before]) => !before.some((other) => waiting.has(other))) ?? [...waiting][0];
    waiting.delete(next);
    ordered.push(next.lines);
  }
  return ordered.flat();
}

function isNextUnder(last: PdfLine, line: PdfLine): boolean {
  const step = (last.baseline - line.baseline) / line.size;
  const isSameSize = Math.abs(last.size - line.size) < line.size * 0.1;
  return step > 0 && step < WIDEST_SPACING && overlap(last, line) && isSameSize;
}

function overlap(a: Pick<Stack, "left" | "right">, b: Pick<Stack, "left" | "right">): boolean {
  return a.left < b.right && b.left < a.right;
}
