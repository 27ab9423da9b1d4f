import type { Document, Passage, Place, Summary, SummarySentence } from "@mas/tree";
import { printable } from "./printable.js";
import { labelledParagraphs, type TimelineEntry } from "./timeline.js";

/** A document as the reader is pointed to it. Its texts are a user's, so a view must escape them. */
export interface Citation {
  /** From 1, and the same in every view of one summary. */
  readonly number: number;
  /** The document's id. */
  readonly id: string;
  /** The headline, or the id where there is none. */
  readonly headline: string;
  /** The outlet's name, or else the host of the link. */
  readonly outlet?: string;
  readonly date?: string;
  /** Safe to link to: http or https, with no user name or password. */
  readonly url?: string;
  /** Outlet or author, headline and date on one line, with the id where no link leads to the document. */
  readonly label: string;
}

export type Citations = ReadonlyMap<string, Citation>;
type Quoting = (text: string) => string;

/**
 * Every cited document by its id, in the order of their numbers: the sentences' own documents as they
 * first appear, then those that only support or contradict a sentence.
 */
export function citationsOf({ sentences, documents }: Summary): Citations {
  const byId = new Map(documents.map((document) => [document.id, document]));
  const passages = [
    ...sentences.map(({ source }) => source),
    ...sentences.flatMap(({ support = [], conflicts = [] }) => [...conflicts, ...support]),
  ];
  const ids = [...new Set(passages.map(({ document }) => document))];
  return new Map(ids.map((id, at) => [id, citationOf(byId.get(id) ?? { id }, at + 1)]));
}

export function citationOf(document: Omit<Document, "text">, number: number): Citation {
  const { id, title, date } = document;
  const link = linkOf(document.url);
  const outlet = document.source || link?.hostname.replace(/^www\./, "");
  const label = [outlet ?? document.author, title, !(link && title) && id !== document.url && id, date]
    .filter(Boolean)
    .join(", ");
  return { number, id, headline: title || id, outlet, date, url: link?.href, label: label || id };
}

function linkOf(address = ""): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") return undefined;
  url.username = "";
  url.password = "";
  return url;
}

/** What follows a sentence: "2", or with its place, "2, § Results, p. 14". */
export function referenceOf({ source }: SummarySentence, citations: Citations): string {
  return [citations.get(source.document)?.number, placeOf(source)].filter(Boolean).join(", ");
}

/** `quote` makes a user's text safe for the format. */
export function citedSentence(
  sentence: SummarySentence,
  citations: Citations,
  quote: Quoting = String,
): string {
  return `${quote(sentence.text)} [${quote(referenceOf(sentence, citations))}]`;
}

/** The paragraphs, or the days of a timeline, with a reference after each sentence. */
export function citedParagraphs(
  summary: Summary,
  timeline?: readonly TimelineEntry[],
  quote?: Quoting,
): string[] {
  const citations = citationsOf(summary);
  return labelledParagraphs(summary, timeline).map(
    ({ prefix, sentences }) =>
      prefix + sentences.map((each) => citedSentence(each, citations, quote)).join(" "),
  );
}

const LONGEST_NAME = 40;

/** "§ Results, p. 4" or "Ana, 12:30". It is empty for a document with no structure. */
export function placeOf({ section, page, speaker, quoted, seconds }: Place): string {
  const parts = [
    section && `§ ${shortened(section)}`,
    page && `p. ${page}`,
    speaker && shortened(speaker),
    quoted && "quoted",
    seconds !== undefined && clockOf(seconds),
  ];
  return parts.filter(Boolean).join(", ");
}

function shortened(name: string): string {
  const text = printable(name);
  return text.length <= LONGEST_NAME ? text : `${text.slice(0, LONGEST_NAME).replace(/ \S*$/, "")}…`;
}

/** As a player shows it: 0:07, 12:30, 1:02:05. */
function clockOf(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => `${Math.floor(count)}`.padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** The numbers of the passages' documents, each once and rising. */
export function numbersOf(passages: readonly Passage[], citations: Citations): string {
  const numbers = passages.flatMap(({ document }) => citations.get(document)?.number ?? []);
  return [...new Set(numbers)].sort((a, b) => a - b).join(", ");
}
