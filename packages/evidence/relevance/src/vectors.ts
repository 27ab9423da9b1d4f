import { quantize } from "@mas/network";
import { bisectLeft } from "d3-array";

/** A vector for each word, as signed bytes. A sentence's vector is the sum of its words'. */
export interface WordVectors {
  /** In lower case, and sorted. */
  readonly words: readonly string[];
  readonly dimensions: number;
  /** The length of each word's vector, which says how much the word counts in a sentence. */
  readonly lengths: Float32Array;
  /** The direction of each word's vector, row by row. */
  readonly directions: Int8Array;
}

export interface WordVector {
  /** Of length 1. */
  readonly direction: Float32Array;
  readonly length: number;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

export function addScaled(sum: Float32Array, vector: Float32Array, factor: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += factor * vector[at];
}

/** Scales the vector to length 1, in place. A vector of zeros stays so. */
export function normalize(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

/** The word must be in lower case. */
export function vectorOf(word: string, table: WordVectors): WordVector | undefined {
  const { words, dimensions, lengths, directions } = table;
  const at = bisectLeft(words, word);
  if (words[at] !== word) return undefined;
  const row = new Float32Array(directions.subarray(at * dimensions, (at + 1) * dimensions));
  return { direction: normalize(row), length: lengths[at] };
}

export function tableOf(vectors: ReadonlyMap<string, Float32Array>): WordVectors {
  const words = [...vectors.keys()].sort();
  const rows = words.map((word) => vectors.get(word) as Float32Array);
  const dimensions = rows[0].length;
  const floats = new Float32Array(words.length * dimensions);
  for (const [at, row] of rows.entries()) floats.set(row, at * dimensions);
  const lengths = Float32Array.from(rows, (row) => Math.sqrt(dot(row, row)));
  return { words, dimensions, lengths, directions: quantize(floats, words.length, dimensions).values };
}
