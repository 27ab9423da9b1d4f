import type { ParserChoice } from "@mas/jobs";
import { alertsOf, paragraphsOf, toBullets, toHtml, toMarkdown, toText, toTimeline } from "@mas/report";
import { timingsOf } from "@mas/text";
import type { Summary } from "@mas/tree";
import type { SummaryFormat } from "./flags/groups.js";
import { toJson } from "./output.js";

const WRITERS = { text: toText, json: toJson, markdown: toMarkdown, html: toHtml, bullets: toBullets };

export async function render(summary: Summary, format: SummaryFormat, choice: ParserChoice): Promise<string> {
  if (format !== "timeline") return `${WRITERS[format](summary).trimEnd()}\n`;
  // Loaded late, since the main thread of a batch needs no models otherwise.
  const parser = await (await import("@mas/jobs/summarizer")).openParser(choice);
  return toTimeline(summary, await timingsOf(summary, parser));
}

/** What the reader should know that the summary's own text does not show. */
export function caveatsOf(summary: Summary): readonly string[] {
  const unproved = `This summary is not proved the best. Its score is within ${(100 * summary.gap).toFixed(2)}% of the highest.`;
  return [...alertsOf(summary), ...summary.notes, ...(summary.status === "feasible" ? [unproved] : [])];
}

/** One sentence a line, as ROUGE reads a summary, with a blank line between paragraphs. */
export function linesOf(summary: Summary): string {
  return paragraphsOf(summary)
    .map((sentences) => sentences.map(({ text }) => `${text.replace(/\s+/g, " ")}\n`).join(""))
    .join("\n");
}
