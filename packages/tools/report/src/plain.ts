// The formats that are plain text.
import type { Summary } from "@mas/tree";
import { alertsOf, paragraphsOf, textOf } from "./captions.js";
import { citationsOf, referenceOf } from "./citations.js";
import { printable } from "./printable.js";
import { labelledParagraphs, type Timing, timelineOf } from "./timeline.js";

/** The summary alone: one line a paragraph, with a blank line between. Show `alertsOf` beside it. */
export function toText(summary: Summary): string {
  return `${summary.text.split("\n\n").map(printable).join("\n\n")}\n`;
}

/** One sentence a line, after a dash, under any alerts. */
export function toBullets(summary: Summary): string {
  const bullets = summary.sentences.map(({ text }) => `- ${printable(text)}`);
  return `${[...alertsOf(summary), ...bullets].join("\n")}\n`;
}

/** The timeline as dated lines, under any alerts. */
export function toTimeline(summary: Summary, timings: readonly Timing[]): string {
  const days = labelledParagraphs(summary, timelineOf(summary, timings));
  const lines = days.map(({ prefix, sentences }) => printable(prefix + textOf(sentences)));
  return `${[...alertsOf(summary), ...lines].join("\n")}\n`;
}

/** For a prompt: each paragraph after its document's number, then the numbered documents. */
export function toCitedText(summary: Summary): string {
  const citations = citationsOf(summary);
  const paragraphs = paragraphsOf(summary).map(
    (sentences) => `[${referenceOf(sentences[0], citations)}] ${printable(textOf(sentences))}`,
  );
  const sources = [...citations.values()].map(
    ({ number, label, url }) => `[${number}] ${printable(url ? `${label}, ${url}` : label)}`,
  );
  return paragraphs.length === 0 ? "" : `${paragraphs.join("\n\n")}\n\nSources:\n${sources.join("\n")}\n`;
}
