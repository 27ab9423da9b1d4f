import type { Summary } from "@mas/tree";
import { coverageOf, factsOf, figure, mainConcepts } from "../captions.js";
import { html, type Markup } from "./markup.js";
import { sourceArticles } from "./sources.js";
import { styleSheet } from "./style.js";

/** One page with no script and no outside resource. Each sentence links to its place in its source. */
export function toHtml(summary: Summary): string {
  const sentences = summary.sentences.map(
    ({ text }, at) =>
      html`<a id="sentence-${at + 1}" href="#source-${at + 1}">${text}<span class="number">${at + 1}</span></a>\n`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Summary</title>
${styleSheet()}
</head>
<body>
<main>
<h1>Summary</h1>
<p class="quiet">${factsOf(summary).join(" · ")}</p>
<p class="card summary">${sentences}</p>
${summary.notes.map((note) => html`<p class="quiet">Note: ${note}</p>\n`)}
${summary.concepts.length > 0 && conceptChart(summary)}
<h2>Sources</h2>
<p class="quiet">Cited sentences are <mark>highlighted</mark>, with their <del>dropped words</del> and <ins>edits</ins>.</p>
${sourceArticles(summary)}</main>
</body>
</html>
`.source;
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
  return html`<h2>Main concepts</h2>
<p class="quiet">${coverageOf(concepts)}</p>
<div class="card"><table>
<thead><tr><th scope="col">Concept</th><th scope="col">Weight</th><th scope="col">Covered</th></tr></thead>
<tbody>${rows}</tbody>
</table></div>`;
}
