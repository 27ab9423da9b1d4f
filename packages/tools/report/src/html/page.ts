import type { Summary, SummarySentence } from "@mas/tree";
import { alertsOf, counted } from "../captions.js";
import { type Citations, citationsOf, referenceOf } from "../citations.js";
import { labelledParagraphs, type TimelineEntry } from "../timeline.js";
import { evidenceCard } from "./evidence.js";
import { html, htmlPage, type Markup } from "./markup.js";
import { methodDetails } from "./method.js";
import { sourceArticles } from "./sources.js";
import { styleSheet } from "./style.js";

/** One page with no script and no outside resource. Each sentence links to its place in its source. */
export function toHtml(summary: Summary, timeline?: readonly TimelineEntry[]): string {
  const citations = citationsOf(summary);
  const evidence = evidenceCard(summary, citations);
  const sources = html`<h2>Sources</h2>
<p class="quiet">Cited sentences are <mark>highlighted</mark>, with their <del>dropped words</del> and <ins>edits</ins>.</p>
${sourceArticles(summary, citations)}`;
  const body = html`<body>
<main>
<h1>Summary</h1>
<p class="quiet">${extentOf(summary, citations)}</p>
${summaryCard(summary, citations, timeline)}${methodDetails(summary)}
${evidence && html`<h2>Who says so</h2>\n${evidence}`}
${citations.size > 0 && sources}</main>
</body>`;
  return htmlPage("Summary", styleSheet(), body);
}

/** The alerts, the sentences and the notes. */
function summaryCard(summary: Summary, citations: Citations, timeline?: readonly TimelineEntry[]): Markup {
  const linked = (sentence: SummarySentence): Markup => {
    const at = summary.sentences.indexOf(sentence) + 1;
    return html`<a id="sentence-${at}" href="#source-${at}">${sentence.text}${badge(referenceOf(sentence, citations))}</a>\n`;
  };
  const paragraphs = labelledParagraphs(summary, timeline).map(
    (paragraph) => html`<p dir="auto">${paragraph.prefix}${paragraph.sentences.map(linked)}</p>`,
  );
  return html`${alertsOf(summary).map((alert) => html`<p class="alert">${alert}</p>\n`)}
${paragraphs.length > 0 && html`<div class="card summary" lang="${summary.language ?? "en"}">${paragraphs}</div>`}
${summary.notes.map((note) => html`<p class="quiet">Note: ${note}</p>\n`)}`;
}

/** The brackets are hidden on the page but copied with the text, so "killed 15. [2]" does not become "killed 15.2". */
function badge(reference: string): Markup {
  return html`<span class="reference"><span class="bracket"> [</span><span class="number">${reference}</span><span class="bracket">]</span></span>`;
}

function extentOf({ words }: Summary, citations: Citations): string {
  const dates = [...new Set([...citations.values()].flatMap(({ date }) => date ?? []))].sort();
  const period =
    dates.length > 1 ? `, from ${dates[0]} to ${dates.at(-1)}` : dates.map((day) => `, of ${day}`);
  return `${counted(words, "word")} · cites ${counted(citations.size, "document")}${period}`;
}
