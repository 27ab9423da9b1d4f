import { alertsOf, citationsOf, labelledParagraphs, referenceOf, type TimelineEntry } from "@mas/report";
import type { Summary } from "@mas/tree";

/** Plain text for an email or a note, where Markdown's escapes would show. `nameOf` names a document's file. */
export function withCitations(
  summary: Summary,
  nameOf: (id: string) => string,
  timeline?: readonly TimelineEntry[],
): string {
  const citations = citationsOf(summary);
  const paragraphs = labelledParagraphs(summary, timeline).map(
    ({ prefix, sentences }) =>
      prefix +
      sentences.map((sentence) => `${sentence.text} [${referenceOf(sentence, citations)}]`).join(" "),
  );
  const quoted = new Set(summary.sentences.map(({ source }) => source.document));
  const sources = [...citations.values()]
    .filter(({ id }) => quoted.has(id))
    .map(({ number, id, label, url }) => {
      const where = url ?? (nameOf(id) === id ? undefined : nameOf(id));
      return `[${number}] ${where ? `${label}, ${where}` : label}`;
    });
  const notes = summary.notes.map((note) => `Note: ${note}`);
  return `${[...alertsOf(summary), ...notes, ...paragraphs, sources.join("\n")].join("\n\n")}\n`;
}
