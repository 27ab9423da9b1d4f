import { toHtml, toMarkdown, toText } from "@mas/report";
import type { Summary } from "@mas/tree";
import type { SummaryFormat } from "./flags/groups.js";
import { toJson } from "./output.js";

export function render(summary: Summary, format: SummaryFormat): string {
  const write = { text: toText, json: toJson, markdown: toMarkdown, html: toHtml }[format];
  return `${write(summary).trimEnd()}\n`;
}

/** What the reader should know that the summary's own text does not show. */
export function caveatsOf({ notes, status, gap }: Summary): readonly string[] {
  if (status !== "feasible") return notes;
  return [
    ...notes,
    `The search stopped early. This summary is within ${(100 * gap).toFixed(2)}% of the best.`,
  ];
}
