import { contentStems, isBackMatter } from "@mas/expert-kinds/kind";
import { sumOf } from "@mas/experts";
import {
  assembleSummary,
  countWords,
  type Document,
  type Heading,
  MasError,
  type Passage,
  type Summary,
  type SummarySentence,
} from "@mas/tree";

/** A document, or one section of it. */
export interface Part {
  readonly label: string;
  /** With line breaks in place of the text before the section, so that offsets hold. */
  readonly document: Document;
  readonly start: number;
  readonly words: number;
}

/** A part is summarized only if it can have this many words. */
const LEAST_WORDS = 25;
const LABEL_WORDS = 6;

function partOf(document: Document, label: string, start = 0, end = document.text.length): Part {
  const own = document.text.slice(start, end);
  const headings = own === document.text ? document.headings : undefined;
  const text = "\n".repeat(start) + own;
  return { label, document: { ...document, headings, text }, start, words: countWords(own) };
}

export function isWithin(passage: Passage, { document, start }: Part): boolean {
  return passage.document === document.id && start <= passage.start && passage.start < document.text.length;
}

/** Each heading's section, with those under it. */
function sectionsOf(document: Document, wanted: (heading: Heading) => boolean): Part[] {
  const { headings = [] } = document;
  return headings.flatMap(({ start, text, level }, at) => {
    if (!wanted(headings[at])) return [];
    return partOf(document, text, start, headings.slice(at + 1).find((next) => next.level <= level)?.start);
  });
}

/** The documents, or their sections at the outermost level that has several. */
export function partsOf(documents: readonly Document[], by: "section" | "document"): Part[] {
  const parts = documents.flatMap((document) => {
    const { headings = [], title, author, id } = document;
    const levels = headings.map(({ level }) => level);
    const outermost = Math.min(...levels.filter((level, at) => levels.indexOf(level) < at));
    const first = headings.find(({ level }) => level === outermost);
    if (by === "document" || !first)
      return [partOf(document, (document.turns && author) || title || author || id)];
    const sections = sectionsOf(document, ({ level }) => level === outermost);
    return [partOf(document, title ?? id, 0, first.start), ...sections];
  });
  return parts.filter(({ words }) => words > 0);
}

/** The section with the shortest heading that has every word of the query, apart from those in the document's title. */
export function sectionAsked(documents: readonly Document[], query = ""): Part | undefined {
  const stemsOf = (text: string): string[] => contentStems(text.replace(/\busage\b/gi, "use"));
  const sections = documents.flatMap((document) => {
    const named = stemsOf(document.title ?? "");
    const asked = stemsOf(query).filter((stem) => !named.includes(stem));
    const answers = (heading: string): boolean => asked.every((stem) => stemsOf(heading).includes(stem));
    return asked.length > 0 ? sectionsOf(document, ({ text }) => answers(text)) : [];
  });
  return sections
    .filter(({ words }) => words > 0)
    .sort((a, b) => countWords(a.label) - countWords(b.label))[0];
}

function labelled(sentence: SummarySentence, label: string): SummarySentence {
  const { start } = sentence.source;
  const edits = [{ span: [start, start] as const, text: label, reason: "label" }, ...sentence.edits];
  return sentence.text.startsWith(label)
    ? sentence
    : { ...sentence, text: `${label} ${sentence.text}`, edits };
}

/** A paragraph for each part, under its label. What one part leaves of its share goes to the next. */
export async function summarizeParts(
  parts: readonly Part[],
  documents: readonly Document[],
  budget: number,
  summarize: (part: Part, words: number) => Promise<Summary>,
): Promise<Summary> {
  const isWanted = ({ label, start }: Part): boolean => start === 0 || !isBackMatter(label);
  const longest = parts
    .filter(isWanted)
    .sort((a, b) => b.words - a.words)
    .slice(0, Math.max(1, Math.floor(budget / LEAST_WORDS)));
  const chosen = parts.filter((part) => longest.includes(part));
  const told = new Map<Part, Summary>();
  const sentences: SummarySentence[] = [];
  const printed = new Set<string>();
  for (const [at, part] of chosen.entries()) {
    const words = part.label.trim().split(/\s+/);
    const label = `${words.slice(0, LABEL_WORDS).join(" ").replace(/[:.]$/, "")}${words.length > LABEL_WORDS ? "…" : ""}:`;
    const left = budget - sumOf(sentences, ({ text }) => countWords(text));
    const share = Math.floor(left / (chosen.length - at)) - countWords(label);
    const summary = share > 0 ? await summarize(part, share).catch(unlessNothingFits) : undefined;
    const [first, ...rest] = summary?.sentences.filter(({ source }) => !printed.has(source.text)) ?? [];
    if (!summary || !first) continue;
    for (const { source } of summary.sentences) printed.add(source.text);
    sentences.push({ ...labelled(first, label), ...(told.size > 0 && { startsParagraph: true as const }) });
    sentences.push(...rest.map(({ startsParagraph, ...sentence }) => sentence));
    told.set(part, summary);
  }
  const summaries = [...told.values()];
  if (told.size === 0)
    throw new MasError("budget", `No part has a sentence that fits in ${budget} words. Allow more words.`);
  const untold = parts.filter((part) => !told.has(part)).map(({ label }) => label);
  const notes = [...new Set(summaries.flatMap((each) => each.notes))];
  if (untold.length > 0)
    notes.push(`These parts are left out, for lack of room or of substance: ${untold.join("; ")}.`);
  const countOf = (name: "total" | "considered"): number =>
    sumOf(summaries, (each) => each.sentenceCount[name]);
  const anyOf = (name: "answered" | "anythingNew"): boolean | undefined =>
    summaries.some((each) => each[name]) || summaries[0][name];
  return assembleSummary({
    method: summaries[0].method,
    sentences,
    documents,
    sentenceCount: { total: countOf("total"), considered: countOf("considered") },
    notes,
    answered: anyOf("answered"),
    anythingNew: anyOf("anythingNew"),
  });
}

function unlessNothingFits(error: unknown): undefined {
  if (!(error instanceof MasError && (error.code === "budget" || error.code === "input"))) throw error;
}
