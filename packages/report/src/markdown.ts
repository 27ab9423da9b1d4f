import type { Summary } from "@mas/tree";
import { citedDocuments, namesOf } from "./captions.js";
import { printable } from "./printable.js";

/** The summary with a number after each sentence, then the source sentence behind each number. */
export function toMarkdown(summary: Summary): string {
  const documents = citedDocuments(summary);
  const text = summary.sentences.map((sentence, at) => `${literal(sentence.text)} [${at + 1}]`).join(" ");
  const sources = summary.sentences.map(({ source }, at) => {
    const number = `${at + 1}. `;
    const names = namesOf(documents[at]).map(literal).join(", ");
    return `${number}${names}\n${" ".repeat(number.length)}> ${literal(source.text)}`;
  });
  const notes = summary.notes.map((note) => `Note: ${literal(note)}`);
  return `${[text, ...notes, "## Sources", sources.join("\n")].join("\n\n")}\n`;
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
function literal(text: string): string {
  return printable(text).trim().replace(MARKUP, "\\$&");
}
