import type { Annotator, Reading } from "@mas/experts";
import { perWord, wordTableOf } from "@mas/text";
import type { Document, RawSentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { Holders } from "./holders.js";

/** One independent report. Wire copies of it in several outlets count as one. */
export interface Source {
  /** The fullest copy. */
  readonly document: Document;
  /** Its sentences that have words, then those that other copies add. */
  readonly sentences: readonly RawSentence[];
}

export interface Copies {
  /** The longest first. A document with no words gives none. */
  readonly sources: readonly Source[];
  /** The position of each document's source, by the document's id. */
  readonly sourceOf: ReadonlyMap<string, number>;
}

/** Folds the wire copies of a story into one source. */
export const copies: Annotator<Copies, null> = {
  name: "copies",
  version: manifest.version,
  description: "Counts the wire copies of a story as one source.",
  model: null,
  annotate: findCopies,
};

/** A document or a sentence is a copy when this share of its three-word runs is in one earlier source. */
const COPIED_SHARE = 0.7;

/** A document's sentences that have words, and their runs. Those of sentence `n` end at `ends[n]`. */
interface Text {
  readonly document: Document;
  readonly own: RawSentence[];
  readonly runs: Int32Array;
  readonly ends: readonly number[];
}

function findCopies(reading: Reading): Copies {
  const longestFirst = textsOf(reading).sort((a, b) => b.document.text.length - a.document.text.length);
  const runCount = longestFirst.reduce((sum, { runs }) => sum + runs.length, 0);
  const holders = new Holders(runCount, longestFirst.length);
  const sources: { document: Document; sentences: RawSentence[] }[] = [];
  const sourceOf = new Map<string, number>();
  for (const { document, own, runs, ends } of longestFirst) {
    const original = holders.holderOf(runs, COPIED_SHARE);
    const source = original ?? sources.push({ document, sentences: own }) - 1;
    sourceOf.set(document.id, source);
    if (original !== undefined) {
      for (const [at, sentence] of own.entries()) {
        const ofSentence = runs.subarray(at > 0 ? ends[at - 1] : 0, ends[at]);
        if (holders.holderOf(ofSentence, COPIED_SHARE, original) === undefined)
          sources[source].sentences.push(sentence);
      }
    }
    holders.add(runs, source);
  }
  return { sources, sourceOf };
}

function textsOf(reading: Reading): Text[] {
  const { documents, sentences } = reading;
  const stemsIn = stemReader(reading);
  const byDocument = new Map(documents.map(({ id }) => [id, [] as RawSentence[]]));
  for (const sentence of sentences) byDocument.get(sentence.document)?.push(sentence);
  return documents.flatMap((document): Text[] => {
    const [own, runs, ends]: [RawSentence[], number[], number[]] = [[], [], []];
    for (const sentence of byDocument.get(document.id) ?? []) {
      const words = stemsIn(sentence);
      if (words.length === 0) continue;
      addRuns(words, runs);
      own.push(sentence);
      ends.push(runs.length);
    }
    return own.length > 0 ? [{ document, own, runs: new Int32Array(runs), ends }] : [];
  });
}

/** Gives the ids of a sentence's stems. A compound comes apart, so that "15-year-old" matches "15 year old". */
function stemReader(reading: Reading): (sentence: RawSentence) => number[] {
  const table = wordTableOf(reading);
  const partsOf = perWord(({ text }) =>
    (text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).map((part) => table.wordOf(part).stemId),
  );
  return (sentence) => {
    const [words, stems] = [table.wordsIn(sentence), [] as number[]];
    for (let at = 0; at < words.length; at++) {
      const parts = partsOf(words[at]);
      for (let part = 0; part < parts.length; part++) stems.push(parts[part]);
    }
    return stems;
  };
}

/** A run is a hash of three words in a row. In a shorter sentence, each word is a run. */
function addRuns(words: readonly number[], runs: number[]): void {
  if (words.length < 3) for (const word of words) runs.push(-1 - word);
  for (let at = 2; at < words.length; at++)
    runs.push(mix(mix(mix(1, words[at - 2]), words[at - 1]), words[at]) >>> 2);
}

function mix(hash: number, word: number): number {
  return Math.imul((hash >>> 15) ^ hash ^ word, 0x9e3779b1);
}
