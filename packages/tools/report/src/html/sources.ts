import type { Summary, SummarySentence } from "@mas/tree";
import { counted } from "../captions.js";
import { type Citation, type Citations, placeOf } from "../citations.js";
import { type SourcePiece, sourcePieces } from "../pieces.js";
import { html, type Markup } from "./markup.js";

interface Highlight {
  readonly source: SummarySentence["source"];
  readonly markup: Markup;
}

interface Paragraph {
  readonly content: (Markup | string)[];
  isCited: boolean;
}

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

/** The headline, as a link where the document has one. */
function headlineLink({ headline, url }: Citation): Markup {
  return url ? html`<a href="${url}" rel="noreferrer">${headline}</a>` : html`${headline}`;
}

function heading(citation: Citation): Markup {
  const { number, id, headline, outlet, date, url } = citation;
  const details = [outlet, date, !url && id !== headline && id].filter(Boolean).join(" · ");
  return html`<h3 dir="auto"><span class="number">${number}</span>${headlineLink(citation)}</h3>${details && html`<p class="quiet">${details}</p>`}`;
}

function folded(paragraphs: readonly Paragraph[]): Markup[] {
  const blocks: Markup[] = [];
  let uncited: Markup[] = [];
  const fold = (): void => {
    if (uncited.length === 0) return;
    blocks.push(
      html`<details><summary>${counted(uncited.length, "more paragraph")}</summary>${uncited}</details>\n`,
    );
    uncited = [];
  };
  for (const { content, isCited } of paragraphs) {
    if (isCited) fold();
    (isCited ? blocks : uncited).push(html`<p dir="auto">${content}</p>\n`);
  }
  fold();
  return blocks;
}

function paragraphsOf(text: string, highlights: readonly Highlight[]): Paragraph[] {
  const paragraphs: Paragraph[] = [{ content: [], isCited: false }];
  const open = (): Paragraph => paragraphs[paragraphs.length - 1];
  let reached = 0;
  const copyUpTo = (end: number): void => {
    for (const [at, part] of text
      .slice(reached, end)
      .split(/\n\s*\n/)
      .entries()) {
      if (at > 0) paragraphs.push({ content: [], isCited: false });
      if (part !== "") open().content.push(part);
    }
  };
  for (const { source, markup } of highlights.toSorted((a, b) => a.source.start - b.source.start)) {
    copyUpTo(source.start);
    open().content.push(markup);
    open().isCited = true;
    reached = source.end;
  }
  copyUpTo(text.length);
  return paragraphs.filter(({ content }) => content.length > 0);
}

function marked(piece: SourcePiece): Markup {
  if (piece.kind === "kept") return html`${piece.text}`;
  const dropped = piece.text !== "" && html`<del>${piece.text}</del>`;
  const added =
    piece.kind === "edited" &&
    piece.replacement !== "" &&
    html`<ins title="${piece.reason}">${piece.replacement}</ins>`;
  return html`${dropped}${added}`;
}
