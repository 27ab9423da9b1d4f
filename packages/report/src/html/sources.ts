import type { Document, Summary, SummarySentence } from "@mas/tree";
import { changesOf, counted, namesOf, scoresOf } from "../captions.js";
import { type SourcePiece, sourcePieces } from "../pieces.js";
import { html, type Markup } from "./markup.js";

interface Citation {
  readonly number: number;
  readonly sentence: SummarySentence;
}

interface Paragraph {
  readonly content: (Markup | string)[];
  readonly citations: Citation[];
}

/** Each cited document in full, in the order of its first citation. */
export function sourceArticles({ sentences, documents }: Summary): Markup[] {
  const citations = sentences.map((sentence, at) => ({ number: at + 1, sentence }));
  return [...new Set(sentences.map(({ source }) => source.document))]
    .flatMap((id) => documents.find((document) => document.id === id) ?? [])
    .map((document) =>
      article(
        document,
        citations.filter(({ sentence }) => sentence.source.document === document.id),
      ),
    );
}

function article(document: Document, citations: readonly Citation[]): Markup {
  const [name, ...details] = namesOf(document);
  const blocks: Markup[] = [];
  let uncited: Markup[] = [];
  const fold = (): void => {
    if (uncited.length === 0) return;
    blocks.push(
      html`<details><summary>${counted(uncited.length, "more paragraph")}</summary>${uncited}</details>\n`,
    );
    uncited = [];
  };
  for (const { content, citations: cited } of paragraphsOf(document.text, citations)) {
    if (cited.length === 0) uncited.push(html`<p>${content}</p>\n`);
    else {
      fold();
      blocks.push(html`<p>${content}</p>\n${cited.map(reasons)}`);
    }
  }
  fold();
  return html`<article>
<h3>${name}</h3>${details.length > 0 && html`<p class="quiet">${details.join(" · ")}</p>`}
${blocks}</article>\n`;
}

function paragraphsOf(text: string, citations: readonly Citation[]): Paragraph[] {
  const paragraphs: Paragraph[] = [{ content: [], citations: [] }];
  const open = (): Paragraph => paragraphs[paragraphs.length - 1];
  let reached = 0;
  const copyUpTo = (end: number): void => {
    for (const [at, part] of text
      .slice(reached, end)
      .split(/\n\s*\n/)
      .entries()) {
      if (at > 0) paragraphs.push({ content: [], citations: [] });
      if (part !== "") open().content.push(part);
    }
  };
  for (const citation of citations.toSorted((a, b) => a.sentence.source.start - b.sentence.source.start)) {
    copyUpTo(citation.sentence.source.start);
    open().content.push(highlighted(citation));
    open().citations.push(citation);
    reached = citation.sentence.source.end;
  }
  copyUpTo(text.length);
  return paragraphs.filter(({ content }) => content.length > 0);
}

function highlighted({ number, sentence }: Citation): Markup {
  const back = html`<a class="number" href="#sentence-${number}" aria-label="Back to sentence ${number}">${number}</a>`;
  return html`<mark id="source-${number}">${back}${sourcePieces(sentence).map(marked)}</mark>`;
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

function reasons({ number, sentence }: Citation): Markup {
  const rows = Object.entries({
    Rules: sentence.rules,
    Edits: changesOf(sentence),
    Scores: scoresOf(sentence),
  })
    .filter(([, items]) => items.length > 0)
    .map(
      ([name, items]) => html`<dt>${name}</dt><dd>${items.map((item) => html`<span>${item}</span> `)}</dd>`,
    );
  return html`${rows.length > 0 && html`<div class="reasons"><span class="number">${number}</span><dl>${rows}</dl></div>\n`}`;
}
