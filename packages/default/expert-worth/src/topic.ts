import { annotationOf, type Reading, remembered, sumOf } from "@mas/experts";
import { copies, type Usage, type Vocabulary, vocabulary } from "@mas/facts";
import { type Word, wordTableOf } from "@mas/text";
import type { RawSentence } from "@mas/tree";
import { type Traits, traitReader } from "./traits.js";

/** By stem id: the first content word that has the stem. */
export type Stems = ReadonlyMap<number, Word>;

/** What a document is to the story as a whole. */
export interface Standing {
  readonly sentences: readonly RawSentence[];
  /** How far its opening is about what the others' openings are, as a share of the most central document's. */
  readonly centrality: number;
  /** From 0 for the first day to 1 for the last, or -1 without a date. */
  readonly lateness: number;
  readonly daysAfterFirst: number;
  readonly daysBeforeLast: number;
  readonly copies: number;
  readonly lead: Stems;
  readonly title: Stems;
  /** By stem id: the index of the first sentence that has it, and how often the document has it. */
  readonly uses: ReadonlyMap<number, { readonly first: number; readonly count: number }>;
}

/** What the input is about, from the words of all its sentences. */
export interface Topic {
  readonly sources: number;
  readonly query: Stems;
  /** The `prominence` of the most prominent lead. */
  readonly bestLead: number;
  /** The ids of the documents, one for each source, the most central first. */
  readonly central: readonly string[];
  /** The texts of the last few dated documents. */
  readonly latest: readonly string[];
  readonly usageOf: Vocabulary["usageOf"];
  traitsIn(sentence: RawSentence): Traits[];
  standingOf(document: string): Standing;
}

const DAY = 86_400_000;
const OPENING_SENTENCES = 3;
const LATEST_DOCUMENTS = 3;
/** A word this many content words into a sentence counts half: what comes late is background. */
const HALF_WEIGHT_WORDS = 8;

/** How much of what other sources put first these words hold, and how early. */
export function prominence(words: readonly Usage[]): number {
  return words.reduce(
    (sum, { early, inLead }, at) => sum + (early ** 2 + inLead ** 2) / (1 + (at / HALF_WEIGHT_WORDS) ** 2),
    0,
  );
}

function stemsOf(lines: readonly (readonly Word[])[]): Stems {
  const stems = new Map<number, Word>();
  for (const words of lines)
    for (const word of words) if (word.isContent && !stems.has(word.stemId)) stems.set(word.stemId, word);
  return stems;
}

export function topicOf(reading: Reading): Topic {
  const { usageOf } = annotationOf(reading, vocabulary);
  const { sources, sourceOf } = annotationOf(reading, copies);
  const [table, traitsOf] = [wordTableOf(reading), traitReader()];
  const stemsIn = (sentences: readonly RawSentence[]): Stems =>
    stemsOf(sentences.map((each) => table.wordsIn(each)));
  const usagesIn = (sentences: readonly RawSentence[]): Usage[] =>
    [...stemsIn(sentences).values()].map((word) => usageOf(word, sentences[0].document));
  const usesIn = (sentences: readonly RawSentence[]): Standing["uses"] => {
    const uses = new Map<number, { first: number; count: number }>();
    for (const sentence of sentences) {
      for (const { isContent, stemId } of table.wordsIn(sentence)) {
        if (!isContent) continue;
        const use = uses.get(stemId);
        if (use) use.count++;
        else uses.set(stemId, { first: sentence.index, count: 1 });
      }
    }
    return uses;
  };
  const own = new Map<string, RawSentence[]>();
  for (const sentence of reading.sentences) {
    if (!own.has(sentence.document)) own.set(sentence.document, []);
    own.get(sentence.document)?.push(sentence);
  }
  const centralities = new Map(
    [...own].map(([id, sentences]) => {
      const usages = usagesIn(sentences.slice(0, OPENING_SENTENCES));
      return [id, sumOf(usages, ({ early }) => early) / (usages.length + 10)];
    }),
  );
  const most = (values: Iterable<number>): number => [...values].reduce((a, b) => Math.max(a, b), 1e-6);
  const mostCentral = most(centralities.values());
  const days = [...new Set(reading.documents.flatMap(({ date }) => date ?? []))].sort();
  const documents = new Map(reading.documents.map((document) => [document.id, document]));
  const printings = sources.map(() => 0);
  for (const source of sourceOf.values()) printings[source]++;
  const standingOf = (id: string): Standing => {
    const { date, title = "" } = documents.get(id) ?? {};
    const sentences = own.get(id) ?? [];
    return {
      sentences,
      centrality: (centralities.get(id) ?? 0) / mostCentral,
      lateness: date ? days.indexOf(date) / Math.max(1, days.length - 1) : -1,
      daysAfterFirst: date ? (Date.parse(date) - Date.parse(days[0])) / DAY : -1,
      daysBeforeLast: date ? (Date.parse(days[days.length - 1]) - Date.parse(date)) / DAY : -1,
      uses: usesIn(sentences),
      copies: printings[sourceOf.get(id) ?? -1] ?? 1,
      lead: stemsIn(sentences.slice(0, 1)),
      title: stemsOf([title.split(/[^\p{L}\p{N}]+/u).map((text) => table.wordOf(text))]),
    };
  };
  return {
    sources: sources.length,
    query: stemsIn(reading.query),
    bestLead: most([...own.values()].map(([lead]) => prominence(usagesIn([lead])))),
    central: sources
      .map(({ document }) => document.id)
      .sort((a, b) => (centralities.get(b) ?? 0) - (centralities.get(a) ?? 0)),
    latest: reading.documents
      .filter(({ date }) => date)
      .slice(-LATEST_DOCUMENTS)
      .map(({ text }) => text),
    usageOf,
    traitsIn: (sentence) => table.wordsIn(sentence).map(traitsOf),
    standingOf: remembered(standingOf),
  };
}
