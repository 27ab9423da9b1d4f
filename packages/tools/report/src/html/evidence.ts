import type { Summary } from "@mas/tree";
import type { Citations } from "../citations.js";
import { type Quote, type Remark, remarksOn } from "../evidence.js";
import { html, type Markup } from "./markup.js";

/** Each sentence with who else tells it and who differs. A remark unfolds into its passages. */
export function evidenceCard(summary: Summary, citations: Citations): Markup | undefined {
  const quoted = ({ document, text }: Quote): Markup => {
    const { number, label } = citations.get(document) ?? {};
    return html`<blockquote dir="auto">${text}<cite><a class="number" href="#document-${number}">${number}</a>${label}</cite></blockquote>\n`;
  };
  const shown = ({ kind, text, quotes }: Remark): Markup =>
    quotes.length > 0
      ? html`<details class="${kind}"><summary>${text}</summary>${quotes.map(quoted)}</details>\n`
      : html`<div class="remark">${text}</div>\n`;
  const rows = summary.sentences.flatMap((sentence) => {
    const remarks = remarksOn(sentence, summary);
    return remarks.length > 0
      ? html`<div><p dir="auto">${sentence.text}</p>\n${remarks.map(shown)}</div>\n`
      : [];
  });
  return rows.length > 0 ? html`<div class="card evidence">${rows}</div>\n` : undefined;
}
