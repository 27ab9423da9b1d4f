import type { RawSentence } from "@mas/tree";
import { groups } from "d3-array";
import type { WordVectors } from "../vectors.js";
import { type Embedded, fitTable } from "./fit-table.js";

/** A sentence encoder, which the word table learns to imitate. */
export interface Teacher {
  readonly name: string;
  /** Words that the table should know, besides those of the training text. */
  readonly words: readonly string[];
  /** One vector for each text. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

/** This many words make a file of under 7 MB. */
const MAX_WORDS = 40_000;
const MAX_SENTENCES = 20_000;
const SENTENCES_PER_CLUSTER = 90;
/** In characters. A longer sentence costs the teacher more, and says less about each of its words. */
const [SHORTEST, LONGEST] = [30, 170];
const BATCH = 64;
const LOWER_CASE_WORD = /(?<!\p{L})\p{Ll}{3,}(?!\p{L})/gu;

export async function distil(
  clusters: readonly (readonly RawSentence[])[],
  teacher: Teacher,
  onProgress?: (done: number, total: number) => void,
): Promise<WordVectors> {
  const texts = clusters.map((sentences) => sentences.map(({ text }) => text));
  const words = [...new Set([...teacher.words, ...commonWords(texts)])].slice(0, MAX_WORDS);
  const fitting = texts.map((all) => all.filter(({ length }) => length > SHORTEST && length < LONGEST));
  const sentences = evenly(
    [...new Set(fitting.flatMap((all) => evenly(all, SENTENCES_PER_CLUSTER)))],
    MAX_SENTENCES,
  );
  let done = 0;
  const embed = async (all: readonly string[]): Promise<Embedded> => {
    // A batch is padded to its longest text.
    const sorted = all.toSorted((a, b) => a.length - b.length);
    const embedded = new Map<string, Float32Array>();
    for (let start = 0; start < sorted.length; start += BATCH) {
      const batch = sorted.slice(start, start + BATCH);
      for (const [at, vector] of (await teacher.embed(batch)).entries()) embedded.set(batch[at], vector);
      done += batch.length;
      onProgress?.(done, words.length + sentences.length);
    }
    return embedded;
  };
  return fitTable(await embed(words), await embed(sentences));
}

/** The words that are written in lower case, those of most clusters first. A name is matched by its spelling alone. */
function commonWords(clusters: readonly (readonly string[])[]): string[] {
  const uses = clusters.flatMap((texts) => [...new Set(texts.join(" ").match(LOWER_CASE_WORD))]);
  const commonestFirst = groups(uses, String).sort(([, a], [, b]) => b.length - a.length);
  return commonestFirst.map(([word]) => word);
}

function evenly<Item>(items: readonly Item[], most: number): Item[] {
  return items.filter((_, at) => at % Math.ceil(items.length / most) === 0);
}
