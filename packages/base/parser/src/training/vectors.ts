import { MasError } from "@mas/tree";

/** Reads GloVe's text format: a word and its numbers on each line. word2vec's line of counts is passed over. */
export function readVectors(text: string, longest: number): Map<string, number[]> {
  const vectors = new Map<string, number[]>();
  let length: number | undefined;
  text.split("\n").forEach((line, at) => {
    const [word, ...fields] = line.trim().split(/[ \t]+/);
    if (word === "" || (at === 0 && /^\d+ \d+$/.test(line.trim()))) return;
    const vector = fields.map(Number);
    length ??= vector.length;
    if (vector.length !== length || length === 0 || length > longest || !vector.every(Number.isFinite)) {
      throw new MasError(
        "input",
        `Bad word vector on line ${at + 1}. Give each word the same count of numbers, from 1 to ${longest}.`,
      );
    }
    vectors.set(word, vector);
  });
  return vectors;
}
