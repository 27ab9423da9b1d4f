import { tally } from "@mas/tree";
import { tidy, withoutListMark } from "./shape.js";

/** How far ahead to look for a line that is long and stands only once in the file. */
const REACH = 50_000;
const DISTINCT = 25;
/** A short or repeated line could match by chance, so it is sought only within this many characters. */
const NEXT = 8;

/** The offset in `text` at which each page starts. A page that gave no text starts where the next one does. */
export function pageStartsIn(text: string, writtenPages: readonly (readonly string[])[]): number[] {
  const pages = writtenPages.map((lines) =>
    lines.map((line) => withoutListMark(tidy(line)).replace(/[-‐]$/, "")),
  );
  const counts = tally(pages.flat());
  let cursor = 0;
  const starts = pages.map((lines) => {
    let start: number | undefined;
    for (const line of lines.filter(Boolean)) {
      const reach = line.length >= DISTINCT && counts.get(line) === 1 ? REACH : NEXT;
      const at = text.slice(cursor, cursor + reach + line.length).indexOf(line);
      if (at < 0) continue;
      start ??= cursor + at;
      cursor += at + line.length;
    }
    return start;
  });
  const first = starts.findIndex((start) => start !== undefined);
  const filled: number[] = [];
  for (let page = pages.length - 1; page >= 0; page--)
    filled[page] = page <= first ? 0 : (starts[page] ?? filled[page + 1] ?? text.length);
  return filled;
}
