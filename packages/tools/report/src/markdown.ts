import type { Summary } from "@mas/tree";
import { alertsOf } from "./captions.js";
import {
  type Citation,
  citationsOf,
  citedParagraphs,
  citedSentence,
  numbersOf,
  placeOf,
} from "./citations.js";
import { remarksOn } from "./evidence.js";
import { printable } from "./printable.js";
import type { TimelineEntry } from "./timeline.js";

/** The summary with a document's number after each sentence, who else tells it, and the numbered sources. */
export function toMarkdown(summary: Summary, timeline?: readonly TimelineEntry[]): string {
  const citations = citationsOf(summary);
  const evidence = summary.sentences.flatMap((sentence) => {
    const remarks = remarksOn(sentence, summary).flatMap(({ kind, text, quotes }) => {
      const item = `  - ${literal(text)}`;
      if (kind === "support") return `${item} [${numbersOf([sentence.source, ...quotes], citations)}]`;
      return [
        item,
        ...quotes.map((one) => `    - ${quoted(literal(one.text))} [${numbersOf([one], citations)}]`),
      ];
    });
    return remarks.length > 0 ? [`- ${citedSentence(sentence, citations, literal)}`, ...remarks] : [];
  });
  const sources = [...citations.values()].map((citation) => sourceItem(citation, summary));
  const blocks = [
    ...alertsOf(summary).map((alert) => `**${alert}**`),
    ...citedParagraphs(summary, timeline, literal),
    ...summary.notes.map((note) => `Note: ${literal(note)}`),
    ...(evidence.length > 0 ? ["## Who says so", evidence.join("\n")] : []),
    ...(sources.length > 0 ? ["## Sources", sources.join("\n")] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** Number, outlet, headline, date and link. A URL's `href` holds no space or angle bracket. */
export function numberedSource({ number, label, url }: Citation): string {
  return `${number}. ${literal(label)}${url ? `, <${url}>` : ""}`;
}

/** A passage that opens or closes with a quotation mark of its own gets no second one. */
function quoted(text: string): string {
  return /^["“]|["”]$/.test(text) ? text : `“${text}”`;
}

function sourceItem(citation: Citation, { sentences }: Summary): string {
  const opening = `\n${" ".repeat(`${citation.number}. `.length)}>`;
  const quotes = sentences.flatMap(({ source }) => {
    const place = placeOf(source) && ` (${literal(placeOf(source))})`;
    return source.document === citation.id ? `${opening} ${literal(source.text)}${place}` : [];
  });
  return numberedSource(citation) + quotes.join(opening);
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
