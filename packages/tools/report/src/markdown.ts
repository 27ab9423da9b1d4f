import type { Summary, SummarySentence } from "@mas/tree";
import { alertsOf } from "./captions.js";
import { type Citation, type Citations, citationsOf, numbersOf, placeOf, referenceOf } from "./citations.js";
import { type Remark, remarksOn } from "./evidence.js";
import { printable } from "./printable.js";
import { labelledParagraphs, type TimelineEntry } from "./timeline.js";

/** The summary with a document's number after each sentence, who else tells it, and the numbered sources. */
export function toMarkdown(summary: Summary, timeline?: readonly TimelineEntry[]): string {
  const citations = citationsOf(summary);
  const paragraphs = labelledParagraphs(summary, timeline).map(
    ({ prefix, sentences }) =>
      prefix + sentences.map((sentence) => citedSentence(sentence, citations)).join(" "),
  );
  const section = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`## ${title}`, items.join("\n")] : [];
  const evidence = summary.sentences.flatMap((sentence) => {
    const remarks = remarksOn(sentence, summary).flatMap((remark) =>
      remarkLines(remark, sentence, citations),
    );
    return remarks.length > 0 ? [`- ${citedSentence(sentence, citations)}`, ...remarks] : [];
  });
  const blocks = [
    ...alertsOf(summary).map((alert) => `**${alert}**`),
    ...paragraphs,
    ...summary.notes.map((note) => `Note: ${literal(note)}`),
    ...section("Who says so", evidence),
    ...section(
      "Sources",
      [...citations.values()].map((citation) => sourceItem(citation, summary)),
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function citedSentence(sentence: SummarySentence, citations: Citations): string {
  return `${literal(sentence.text)} [${literal(referenceOf(sentence, citations))}]`;
}

/** Outlet, headline, date and link. A URL's `href` holds no space or angle bracket. */
export function citationLine({ label, url }: Citation): string {
  return url ? `${literal(label)}, <${url}>` : literal(label);
}

function remarkLines(
  { kind, text, quotes }: Remark,
  { source }: SummarySentence,
  citations: Citations,
): string[] {
  if (kind === "support")
    return [`  - ${literal(text)} [${numbersOf([source, ...quotes], citations).join(", ")}]`];
  return [
    `  - ${literal(text)}`,
    ...quotes.map((quote) => `    - ${quoted(literal(quote.text))} [${numbersOf([quote], citations)}]`),
  ];
}

/** A passage that opens or closes with a quotation mark of its own gets no second one. */
function quoted(text: string): string {
  return /^["“]|["”]$/.test(text) ? text : `“${text}”`;
}

function sourceItem(citation: Citation, { sentences }: Summary): string {
  const number = `${citation.number}. `;
  const indent = " ".repeat(number.length);
  const quotes = sentences
    .filter(({ source }) => source.document === citation.id)
    .map(
      ({ source }) =>
        `\n${indent}> ${literal(source.text)}${placeOf(source) && ` (${literal(placeOf(source))})`}`,
    );
  return `${number}${citationLine(citation)}${quotes.join(`\n${indent}>`)}`;
}

const MARKUP = new RegExp(
  [
    /[\\`*[\]<>|~]/,
    /(?<![a-z\d])_|_(?![a-z\d])/,
    /&(?=#?\w{1,32};)/,
    // A heading, list or rule, at the start of a line.
    /^[#+=-]|(?<=^\d{1,9})[.)](?= |$)/,
    // GitHub's bare links, and a dollar that could close a formula.
    /:(?=\/\/)|(?<=\bwww)\.|@|(?<=\S)\$(?!\d)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

/** Escapes only what could be read as markup, so that the file reads well unrendered too. */
export function literal(text: string): string {
  return printable(text).trim().replace(MARKUP, "\\$&");
}
