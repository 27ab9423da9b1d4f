// A model file has the layout of @mas/network's: a manifest with the rankers, then the word table as one tensor.
import { readNetworkFile, writeNetworkFile } from "@mas/network";
import { type Manifest, type ModelFile, makeModelFile } from "@mas/tree";
import type { Weights } from "./linear.js";
import type { Phrasing } from "./question.js";
import type { WordVectors } from "./vectors.js";

export interface Rankers {
  readonly sentences: Weights;
  readonly words: Weights;
  readonly answerable: Weights;
  /** A question whose chance of being answerable is below this is called unanswered. */
  readonly threshold: number;
}

export interface RelevanceModel {
  readonly table: WordVectors;
  /** A model that has learned none uses the shipped one's. */
  readonly phrasing?: Phrasing;
  readonly rankers: Rankers;
}

/** What a search needs, before any ranker. */
export type Knowledge = Required<Omit<RelevanceModel, "rankers">>;

interface Header extends Omit<RelevanceModel, "table"> {
  readonly dimensions: number;
  /** With a space between each two. */
  readonly words: string;
}

const KIND = { name: "relevance", magic: "MASR" };

export function writeModel(
  manifest: Omit<Manifest, "formatVersion" | "name">,
  { table: { words, dimensions, lengths, directions }, ...learned }: RelevanceModel,
): Uint8Array {
  const model: Header = { ...learned, dimensions, words: words.join(" ") };
  return writeNetworkFile(KIND, makeModelFile({ name: KIND.name, ...manifest, model }), [
    { rows: words.length, columns: dimensions, scales: lengths, values: directions },
  ]);
}

/** `source` names the file in errors. */
export function readModel(bytes: Uint8Array, source: string): ModelFile<RelevanceModel> {
  return readNetworkFile(KIND, bytes, source, (header, sections) => {
    const { dimensions, words: listed, ...learned } = header as Header;
    const words = listed.split(" ");
    const { scales, values } = sections.tensor(words.length, dimensions);
    return { ...learned, table: { words, dimensions, lengths: scales, directions: values } };
  });
}
