import type { Summary } from "@mas/tree";
import { paragraphsOf } from "./captions.js";
import { citationsOf, referenceOf } from "./citations.js";
import { printable } from "./printable.js";

/** Plain text for a prompt: each paragraph after its document's number, then the numbered documents. */
export function toCitedText(summary: Summary): string {
  const citations = citationsOf(summary);
  const paragraphs = paragraphsOf(summary).map(
    (sentences) =>
      `[${referenceOf(sentences[0], citations)}] ${printable(sentences.map(({ text }) => text).join(" "))}`,
  );
  const sources = [...citations.values()].map(
    ({ number, label, url }) => `[${number}] ${printable(url ? `${label}, ${url}` : label)}`,
  );
  return paragraphs.length === 0 ? "" : `${paragraphs.join("\n\n")}\n\nSources:\n${sources.join("\n")}\n`;
}
