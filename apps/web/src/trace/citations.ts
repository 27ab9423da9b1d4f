import { alertsOf, citationsOf, citedParagraphs, type TimelineEntry } from "@mas/report";
import type { Summary } from "@mas/tree";

/** Plain text for an email or a note, where Markdown's escapes would show. `nameOf` names a document's file. */
export function withCitations(
  summary: Summary,
  nameOf: (id: string) => string,
  timeline?: readonly TimelineEntry[],
): string {
  const quoted = new Set(summary.sentences.map(({ source }) => source.document));
  const sources = [...citationsOf(summary).values()]
    .filter(({ id }) => quoted.has(id))
    .map(({ number, id, label, url }) => {
      const where = url ?? (nameOf(id) === id ? undefined : nameOf(id));
      return `[${number}] ${where ? `${label}, ${where}` : label}`;
    });
  const paragraphs = citedParagraphs(summary, timeline);
  const notes = summary.notes.map((note) => `Note: ${note}`);
  return `${[...alertsOf(summary), ...notes, ...paragraphs, sources.join("\n")].join("\n\n")}\n`;
}
