import type { getDocumentProxy } from "unpdf";
import { raised } from "../clean/raised.js";

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type TextContent = Awaited<ReturnType<Page["getTextContent"]>>;

/** Lengths are in points, from the page's bottom left corner. */
export interface PdfLine {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  /** The size of most of its letters. */
  readonly size: number;
  readonly isMonospaced: boolean;
}

/** A page's upright lines in the order they were drawn, without what it marks as headers, footers and the like. */
export function linesOf({ items, styles }: TextContent): PdfLine[] {
  const lines: PdfLine[][] = [];
  const marks: string[] = [];
  let artifacts = 0;
  for (const item of items) {
    if ("type" in item) {
      const { tag = "" } = item as { tag?: string };
      if (item.type === "endMarkedContent") artifacts -= Number(marks.pop() === "Artifact");
      else artifacts += Number(marks[marks.push(tag) - 1] === "Artifact");
      continue;
    }
    const [across, up, , size, left, baseline] = item.transform as number[];
    if (artifacts > 0 || item.str === "" || Math.abs(up) > Math.abs(across) / 10) continue;
    const isMonospaced = styles[item.fontName]?.fontFamily === "monospace";
    const run = {
      text: item.str,
      left,
      right: left + item.width,
      baseline,
      size: Math.abs(size),
      isMonospaced,
    };
    const line = lines.at(-1);
    if (line && Math.abs(baseline - line[0].baseline) < 0.7 * Math.max(run.size, line[0].size))
      line.push(run);
    else if (run.text.trim() !== "") lines.push([run]);
  }
  return lines.map(joined);
}

function joined(runs: readonly PdfLine[]): PdfLine {
  const main = runs.reduce((longest, run) => (run.text.length > longest.text.length ? run : longest));
  const texts = runs.map(({ text, left, baseline, size }, at) => {
    const before: PdfLine | undefined = runs[at - 1];
    if (size < main.size * 0.9 && baseline > main.baseline + main.size * 0.2)
      return raised(text, before?.text ?? "");
    return before && left - before.right > size * 0.2 ? ` ${text}` : text;
  });
  return {
    ...main,
    text: texts.join("").replace(/\s+/g, " ").trim(),
    left: runs[0].left,
    right: runs[runs.length - 1].right,
    isMonospaced: runs.every((run) => run.isMonospaced || run.text.trim() === ""),
  };
}
