import { contentStems, isBackMatter } from "@mas/expert-kinds/kind";
import {
  assembleSummary,
  countWords,
  type Document,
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
  return {
    label,
    document: { ...document, headings, text: "\n".repeat(start) + own },
    start,
    words: countWords(own),
  };
}

export function isWithin(passage: Passage, { document, start }: Part): boolean {
  return passage.document === document.id && start <= passage.start && passage.start < document.text.length;
}

/** Each heading's section, with those under it. */
function sectionsOf(document: Document, wanted: (level: number, text: string) => boolean): Part[] {
  const { headings = [] } = document;
  return headings.flatMap(({ start, text, level }, at) => {
    if (!wanted(level, text)) return [];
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
    return [
      partOf(document, title ?? id, 0, first.start),
      ...sectionsOf(document, (level) => level === outermost),
    ];
  });
  return parts.filter(({ words }) => words > 0);
}

/** The section whose heading says all that the question does, but for the name of the document's subject. */
export function sectionAsked(documents: readonly Document[], query = ""): Part | undefined {
  const stemsOf = (text: string): string[] => contentStems(text.replace(/\busage\b/gi, "use"));
  const sections = documents.flatMap((document) => {
    const named = stemsOf(document.title ?? "");
    const asked = stemsOf(query).filter((stem) => !named.includes(stem));
    return sectionsOf(
      document,
      (_, heading) => asked.length > 0 && asked.every((stem) => stemsOf(heading).includes(stem)),
    );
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
    const left = budget - sentences.reduce((sum, { text }) => sum + countWords(text), 0);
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
  const countOf = (name: "total" | "considered"): number =>
    summaries.reduce((sum, each) => sum + each.sentenceCount[name], 0);
  const anyOf = (name: "answered" | "anythingNew"): boolean | undefined =>
    summaries.some((each) => each[name]) || summaries[0][name];
  return assembleSummary({
    method: summaries[0].method,
    status: "heuristic",
    gap: 0,
    sentences,
    documents,
    sentenceCount: { total: countOf("total"), considered: countOf("considered") },
    notes: [
      ...new Set(summaries.flatMap(({ notes }) => notes)),
      ...(untold.length > 0
        ? [`These parts are left out, for lack of room or of substance: ${untold.join("; ")}.`]
        : []),
    ],
    answered: anyOf("answered"),
    anythingNew: anyOf("anythingNew"),
  });
}

function unlessNothingFits(error: unknown): undefined {
  if (!(error instanceof MasError && (error.code === "budget" || error.code === "input"))) throw error;
}
