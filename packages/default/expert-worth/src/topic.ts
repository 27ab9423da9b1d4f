import { annotationOf, type Reading } from "@mas/experts";
import { contentStems, copies, type Usage, vocabulary } from "@mas/facts";
import type { RawSentence } from "@mas/tree";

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
  readonly lead: ReadonlySet<string>;
  readonly title: ReadonlySet<string>;
  /** By stem: the index of the first sentence that has it, and how often the document has it. */
  readonly firstUse: ReadonlyMap<string, number>;
  readonly uses: ReadonlyMap<string, number>;
}

/** What the input is about, from the words of all its sentences. */
export interface Topic {
  readonly sources: number;
  readonly query: ReadonlySet<string>;
  /** The `prominence` of the most prominent lead. */
  readonly bestLead: number;
  /** The ids of the documents, one for each source, the most central first. */
  readonly central: readonly string[];
  /** The texts of the last few dated documents. */
  readonly latest: readonly string[];
  usageIn(sentence: RawSentence): (word: string) => Usage;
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

function wordUseIn(sentences: readonly RawSentence[]): Pick<Standing, "firstUse" | "uses"> {
  const firstUse = new Map<string, number>();
  const uses = new Map<string, number>();
  for (const { tokens, index } of sentences) {
    for (const word of contentStems(tokens)) {
      const count = uses.get(word) ?? 0;
      if (count === 0) firstUse.set(word, index);
      uses.set(word, count + 1);
    }
  }
  return { firstUse, uses };
}

export function topicOf(reading: Reading): Topic {
  const { usageOf } = annotationOf(reading, vocabulary);
  const { sources, sourceOf } = annotationOf(reading, copies);
  const usageIn =
    ({ document }: RawSentence) =>
    (word: string): Usage =>
      usageOf(word, document);
  const own = new Map<string, RawSentence[]>();
  for (const sentence of reading.sentences) {
    if (!own.has(sentence.document)) own.set(sentence.document, []);
    own.get(sentence.document)?.push(sentence);
  }
  const centralities = new Map(
    [...own].map(([id, sentences]) => {
      const words = new Set(
        sentences.slice(0, OPENING_SENTENCES).flatMap(({ tokens }) => contentStems(tokens)),
      );
      return [id, [...words].reduce((sum, word) => sum + usageOf(word, id).early, 0) / (words.size + 10)];
    }),
  );
  const most = (values: Iterable<number>): number => [...values].reduce((a, b) => Math.max(a, b), 1e-6);
  const mostCentral = most(centralities.values());
  const days = [...new Set(reading.documents.flatMap(({ date }) => date ?? []))].sort();
  const documents = new Map(reading.documents.map((document) => [document.id, document]));
  const printings = sources.map(() => 0);
  for (const source of sourceOf.values()) printings[source]++;
  const standings = new Map<string, Standing>();
  const standingOf = (id: string): Standing => {
    const { date, title = "" } = documents.get(id) ?? {};
    const sentences = own.get(id) ?? [];
    return {
      sentences,
      centrality: (centralities.get(id) ?? 0) / mostCentral,
      lateness: date ? days.indexOf(date) / Math.max(1, days.length - 1) : -1,
      daysAfterFirst: date ? (Date.parse(date) - Date.parse(days[0])) / DAY : -1,
      daysBeforeLast: date ? (Date.parse(days[days.length - 1]) - Date.parse(date)) / DAY : -1,
      ...wordUseIn(sentences),
      copies: printings[sourceOf.get(id) ?? -1] ?? 1,
      lead: new Set(contentStems(sentences[0]?.tokens ?? [])),
      title: new Set(contentStems(title.split(/[^\p{L}\p{N}]+/u).map((text) => ({ text })))),
    };
  };
  return {
    sources: sources.length,
    query: new Set(reading.query.flatMap(({ tokens }) => contentStems(tokens))),
    bestLead: most(
      [...own.values()].map(([lead]) =>
        prominence([...new Set(contentStems(lead.tokens))].map(usageIn(lead))),
      ),
    ),
    central: sources
      .map(({ document }) => document.id)
      .sort((a, b) => (centralities.get(b) ?? 0) - (centralities.get(a) ?? 0)),
    latest: reading.documents
      .filter(({ date }) => date)
      .slice(-LATEST_DOCUMENTS)
      .map(({ text }) => text),
    usageIn,
    standingOf(id) {
      if (!standings.has(id)) standings.set(id, standingOf(id));
      return standings.get(id) as Standing;
    },
  };
}
