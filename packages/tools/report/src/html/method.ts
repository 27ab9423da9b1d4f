import type { Summary, SummaryDraft, SummarySentence } from "@mas/tree";
import { changesOf, coverageOf, figure, mainConcepts, methodOf, scoresOf, verdictOn } from "../captions.js";
import { html, type Markup } from "./markup.js";

/** The proof, the concepts, and each sentence's rules and scores, folded away from a reader who wants the news. */
export function methodDetails(summary: Summary): Markup {
  return html`<details class="method"><summary>How this summary was made</summary><div class="card">
<p>${methodOf(summary)}</p>
${summary.drafts && draftList(summary.drafts)}
${summary.concepts.length > 0 && conceptChart(summary)}
${summary.sentences.map(reasons)}</div></details>\n`;
}

function draftList(drafts: readonly SummaryDraft[]): Markup {
  const items = drafts.map(
    (draft) =>
      html`<li><strong>${verdictOn(draft, drafts)}</strong><p>${draft.sentences.map(({ text }) => text).join(" ")}</p></li>\n`,
  );
  return html`<ol aria-label="Drafts">${items}</ol>`;
}

function conceptChart(summary: Summary): Markup {
  const concepts = mainConcepts(summary);
  const rows = concepts.map(
    ({
      text,
      weight,
      covered,
      share,
    }) => html`<tr class="${covered ? "covered" : "missed"}"><th scope="row">${text}</th>
<td class="weight"><span class="bar" style="--share: ${share.toFixed(3)}"></span>${figure(weight)}</td>
<td>${covered ? "✓ yes" : "no"}</td></tr>\n`,
  );
  return html`<table>
<caption>Main concepts: ${coverageOf(concepts)}</caption>
<thead><tr><th scope="col">Concept</th><th scope="col">Weight</th><th scope="col">Covered</th></tr></thead>
<tbody>${rows}</tbody>
</table>`;
}

function reasons(sentence: SummarySentence): Markup | undefined {
  const rows = Object.entries({
    Rules: sentence.rules,
    Edits: changesOf(sentence),
    Scores: scoresOf(sentence),
  })
    .filter(([, items]) => items.length > 0)
    .map(
      ([name, items]) => html`<dt>${name}</dt><dd>${items.map((item) => html`<span>${item}</span> `)}</dd>`,
    );
  return rows.length > 0
    ? html`<div class="reasons"><p>${sentence.text}</p><dl>${rows}</dl></div>\n`
    : undefined;
}
