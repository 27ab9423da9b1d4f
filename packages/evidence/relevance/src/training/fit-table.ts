import { seededRandom } from "@mas/tree";
import { EigenvalueDecomposition } from "ml-matrix";
import { wordsOf } from "../terms.js";
import { addScaled, dot, normalize, tableOf, type WordVectors } from "../vectors.js";

/** Texts, each with the teacher's vector for it. */
export type Embedded = ReadonlyMap<string, Float32Array>;

const DIMENSIONS = 160;
const EPOCHS = 6;
/** How fast a word's direction and its length learn, and how hard its first direction pulls it back. */
const RATE = 0.5;
const LENGTH_RATE = 2;
const PULL = 0.01;
/** The main axes are found from about this many vectors of each kind. */
const SAMPLED = 3000;

/**
 * Each word starts from the teacher's vector for the word alone. The vectors then move, and above all shrink or
 * grow, until each sentence's sum points where the teacher's vector for the sentence does.
 */
export function fitTable(words: Embedded, sentences: Embedded): WordVectors {
  const [alone, targets] = reduced([words, sentences].map(centred));
  const rows = new Map(
    [...alone].map(([word, start]) => [word, { start, now: start.slice(), logLength: 0 }]),
  );
  const examples = [...targets].map(([text, target]) => ({
    target,
    held: wordsOf(text).flatMap((word) => rows.get(word) ?? []),
  }));
  const random = seededRandom(1);
  const steps = EPOCHS * examples.length;
  for (let step = 0; step < steps; step++) {
    const { target, held } = examples[Math.floor(random() * examples.length)];
    const sum = new Float32Array(target.length);
    for (const { now, logLength } of held) addScaled(sum, now, Math.exp(logLength));
    const size = Math.sqrt(dot(sum, sum));
    if (size === 0) continue;
    // The slope of the cosine is the part of the target that lies across the sum.
    const slope = target.slice();
    addScaled(slope, normalize(sum), -dot(sum, target));
    const decay = 1 - step / steps;
    for (const row of held) {
      const share = (decay * Math.exp(row.logLength)) / size;
      row.logLength += LENGTH_RATE * share * dot(slope, row.now);
      addScaled(row.now, slope, RATE * share);
      addScaled(row.now, row.start, PULL * decay);
      normalize(row.now);
    }
  }
  return tableOf(
    new Map(
      [...rows].map(([word, { now, logLength }]) => [word, now.map((value) => value * Math.exp(logLength))]),
    ),
  );
}

/** Without what all the vectors share, unrelated texts have a cosine near zero. */
function centred(embedded: Embedded): Embedded {
  const vectors = [...embedded.values()];
  const mean = new Float32Array(vectors[0].length);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return new Map([...embedded].map(([text, vector]) => [text, vector.map((value, at) => value - mean[at])]));
}

/** Projects all the sets on their principal axes. */
function reduced(sets: readonly Embedded[]): Embedded[] {
  const sample = sets.flatMap((set) =>
    [...set.values()].filter((_, at) => at % Math.ceil(set.size / SAMPLED) === 0),
  );
  const scatter = Array.from(sample[0], (_, row) => {
    const sums = new Float32Array(sample[0].length);
    for (const vector of sample) addScaled(sums, vector, vector[row]);
    return [...sums];
  });
  const { eigenvectorMatrix } = new EigenvalueDecomposition(scatter, { assumeSymmetric: true });
  // The eigenvalues of a symmetric matrix come in ascending order.
  const axes = eigenvectorMatrix
    .transpose()
    .to2DArray()
    .slice(-DIMENSIONS)
    .map((axis) => Float32Array.from(axis));
  const project = (vector: Float32Array): Float32Array =>
    normalize(Float32Array.from(axes, (axis) => dot(axis, vector)));
  return sets.map((set) => new Map([...set].map(([text, vector]) => [text, project(vector)])));
}
