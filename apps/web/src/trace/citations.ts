import type { Summary } from "@mas/tree";

/** Each cited document's number, by id, in the order of first citation. */
export function citationNumbers({ sentences }: Summary): Map<string, number> {
  const ids = new Set(sentences.map(({ source }) => source.document));
  return new Map([...ids].map((id, at) => [id, at + 1]));
}

/** Plain text for an email or a note, where Markdown's escapes would show. */
export function withCitations(summary: Summary): string {
  const numbers = citationNumbers(summary);
  const text = summary.sentences.map(({ text, source }) => `${text} [${numbers.get(source.document)}]`);
  const sources = [...numbers].map(([id, number]) => {
    const document = summary.documents.find((cited) => cited.id === id);
    return `[${number}] ${[document?.title, document?.date, id].filter(Boolean).join(", ")}`;
  });
  return `${text.join(" ")}\n\n${sources.join("\n")}\n`;
}
