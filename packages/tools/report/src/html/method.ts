import type { Summary, SummaryDraft, SummarySentence } from "@mas/tree";
import { changesOf, figure, mainConcepts, methodOf, scoresOf, textOf, verdictOn } from "../captions.js";
import { html, type Markup } from "./markup.js";

/** The proof, the concepts, and each sentence's rules and scores, folded away from a reader who wants the news. */
export function methodDetails(summary: Summary): Markup {
  return html`<details class="method"><summary>How this summary was made</summary><div class="card">
<p>${methodOf(summary)}</p>
${summary.drafts && html`<ol aria-label="Drafts">${summary.drafts.map(draftItem)}</ol>`}
${summary.concepts.length > 0 && conceptChart(summary)}
${summary.sentences.map(reasons)}</div></details>\n`;
}

function draftItem(draft: SummaryDraft, _: number, drafts: readonly SummaryDraft[]): Markup {
  return html`<li><strong>${verdictOn(draft, drafts)}</strong><p>${textOf(draft.sentences)}</p></li>\n`;
}

function conceptChart(summary: Summary): Markup {
  const { caption, concepts } = mainConcepts(summary);
  const rows = concepts.map(({ text, weight, covered, share }) => {
    return html`<tr class="${covered ? "covered" : "missed"}"><th scope="row">${text}</th>
<td class="weight"><span class="bar" style="--share: ${share.toFixed(3)}"></span>${figure(weight)}</td>
<td>${covered ? "✓ yes" : "no"}</td></tr>\n`;
  });
  return html`<table>
<caption>${caption}</caption>
<thead><tr><th scope="col">Concept</th><th scope="col">Weight</th><th scope="col">Covered</th></tr></thead>
<tbody>${rows}</tbody>
</table>`;
}

function reasons(sentence: SummarySentence): Markup | false {
  const lists = { Rules: sentence.rules, Edits: changesOf(sentence), Scores: scoresOf(sentence) };
  const rows = Object.entries(lists).flatMap(([name, items]) => {
    const spans = items.map((item) => html`<span>${item}</span> `);
    return items.length > 0 ? html`<dt>${name}</dt><dd>${spans}</dd>` : [];
  });
  return rows.length > 0 && html`<div class="reasons"><p>${sentence.text}</p><dl>${rows}</dl></div>\n`;
}
