import type { Summary, SummarySentence } from "@mas/tree";
import { counted } from "../captions.js";
import { type Citation, type Citations, placeOf } from "../citations.js";
import { type SourcePiece, sourcePieces } from "../pieces.js";
import { html, type Markup } from "./markup.js";

interface Highlight {
  readonly source: SummarySentence["source"];
  readonly markup: Markup;
}

/** Plain text, and highlights. */
type Paragraph = (string | Markup)[];

/** A document that gave a sentence is shown in full. One that is only evidence is named. */
export function sourceArticles({ sentences, documents }: Summary, citations: Citations): Markup[] {
  const all = sentences.map((sentence, at) => ({
    source: sentence.source,
    markup: html`<mark id="source-${at + 1}">${sourcePieces(sentence).map(marked)}</mark>${placeOf(sentence.source) && html` <small>(${placeOf(sentence.source)})</small>`}<a class="back" href="#sentence-${at + 1}" aria-label="Back to the summary">↑</a>`,
  }));
  const texts = new Map(documents.map(({ id, text }) => [id, text]));
  return [...citations.values()].map((citation) => {
    const highlights = all.filter(({ source }) => source.document === citation.id);
    const isQuoted = highlights.length > 0;
    return html`<article id="document-${citation.number}" class="${isQuoted ? "quoted" : "named"}">
${heading(citation)}
${isQuoted && folded(paragraphsOf(texts.get(citation.id) ?? "", highlights))}</article>\n`;
  });
}

function heading({ number, id, headline, outlet, date, url }: Citation): Markup {
  const title = url ? html`<a href="${url}" rel="noreferrer">${headline}</a>` : headline;
  const details = [outlet, date, !url && id !== headline && id].filter(Boolean).join(" · ");
  return html`<h3 dir="auto"><span class="number">${number}</span>${title}</h3>${details && html`<p class="quiet">${details}</p>`}`;
}

/** Each run of paragraphs with no highlight is folded away. */
function folded(paragraphs: readonly Paragraph[]): Markup {
  const uncited: Markup[] = [];
  const fold = (run: Markup[]): Markup | false =>
    run.length > 0 &&
    html`<details><summary>${counted(run.length, "more paragraph")}</summary>${run}</details>\n`;
  const blocks: (Markup | false)[] = [];
  for (const parts of paragraphs) {
    const paragraph = html`<p dir="auto">${parts}</p>\n`;
    if (parts.every((part) => typeof part === "string")) uncited.push(paragraph);
    else blocks.push(fold(uncited.splice(0)), paragraph);
  }
  return html`${blocks}${fold(uncited)}`;
}

function paragraphsOf(text: string, highlights: readonly Highlight[]): Paragraph[] {
  const paragraphs: Paragraph[] = [[]];
  let reached = 0;
  const copyUpTo = (end: number, highlight: Markup | string): void => {
    const [first, ...others] = text.slice(reached, end).split(/\n\s*\n/);
    paragraphs[paragraphs.length - 1].push(first);
    for (const part of others) paragraphs.push([part]);
    paragraphs[paragraphs.length - 1].push(highlight);
  };
  for (const { source, markup } of highlights.toSorted((a, b) => a.source.start - b.source.start)) {
    copyUpTo(source.start, markup);
    reached = source.end;
  }
  copyUpTo(text.length, "");
  return paragraphs.filter((parts) => parts.some(Boolean));
}

function marked(piece: SourcePiece): Markup {
  if (piece.kind === "kept") return html`${piece.text}`;
  const dropped = piece.text && html`<del>${piece.text}</del>`;
  if (piece.kind !== "edited" || !piece.replacement) return html`${dropped}`;
  return html`${dropped}<ins title="${piece.reason}">${piece.replacement}</ins>`;
}
