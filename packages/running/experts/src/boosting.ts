import { seededRandom } from "@mas/tree";
import { logistic } from "./ensemble.js";
import type { Ensemble, Features, ObliviousTree } from "./trees.js";

export interface TrainingRows {
  readonly features: Features;
  /** For each row, from 0 to 1. */
  readonly targets: Float32Array;
  /** The default is 1 for each row. */
  readonly weights?: Float32Array;
  /** Log-odds that each row starts from, and that the trees need not explain. The default is 0. */
  readonly offsets?: Float32Array;
}

export interface BoostOptions {
  /** How many questions each tree asks, up to 8. */
  readonly depth?: number;
  readonly learningRate?: number;
  /** Added to each leaf's curvature, so that a leaf with few rows stays near zero. */
  readonly ridge?: number;
}

const DEFAULTS: Required<BoostOptions> = { depth: 5, learningRate: 0.12, ridge: 30 };
const BINS = 32;
/** Each tree's questions are chosen from about this many rows and this share of the features. */
const SAMPLED_ROWS = 25_000;
const SAMPLED_FEATURES = 0.5;

interface Binned {
  readonly name: string;
  readonly thresholds: readonly number[];
  /** For each row, how many of the thresholds its value is above. */
  readonly bins: Uint8Array;
}

interface Slopes {
  readonly gradients: Float32Array;
  readonly curvatures: Float32Array;
}

/** Gradient boosting with the logistic loss and Newton steps. */
export function boost(table: TrainingRows, rounds: number, options: BoostOptions = {}): Ensemble {
  const { features, targets, weights = targets.map(() => 1), offsets = targets.map(() => 0) } = table;
  const settings = { ...DEFAULTS, ...options };
  const random = seededRandom(1);
  const columns = Object.entries(features).map(([name, values]) => binned(name, values));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const hits = targets.reduce((sum, target, row) => sum + target * weights[row], 0);
  const bias = rounded(Math.log((hits + 1) / (total - hits + 1)));
  const scores = offsets.map((offset) => offset + bias);
  const slopes = { gradients: new Float32Array(scores.length), curvatures: new Float32Array(scores.length) };
  const trees: ObliviousTree[] = [];
  while (trees.length < rounds) {
    const rows: number[] = [];
    for (let row = 0; row < scores.length; row++) {
      const chance = logistic(scores[row]);
      slopes.gradients[row] = weights[row] * (targets[row] - chance);
      slopes.curvatures[row] = weights[row] * chance * (1 - chance);
      if (random() * scores.length < SAMPLED_ROWS) rows.push(row);
    }
    const offered = columns.filter(() => random() < SAMPLED_FEATURES);
    const questions = chooseQuestions(offered, rows, slopes, settings);
    const reached = leavesReached(questions, features, scores.length);
    const leaves = fitLeaves(2 ** questions.length, reached, slopes, settings);
    for (let row = 0; row < scores.length; row++) scores[row] += leaves[reached[row]];
    trees.push({ questions, leaves });
  }
  return { bias, trees };
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 || 0;
}

/** Cuts at the quantiles of the rows and at those of the distinct values, since most rows share a few values. */
function binned(name: string, values: Float32Array): Binned {
  const sorted = values.toSorted();
  const distinct = sorted.filter((value, at) => value !== sorted[at + 1]);
  const cuts = [sorted, distinct].flatMap((list) =>
    Array.from({ length: BINS / 2 - 1 }, (_, at) => list[Math.floor(((at + 1) * list.length) / (BINS / 2))]),
  );
  const thresholds = [...new Set(cuts.map((cut) => Number(cut.toPrecision(3))))].sort((a, b) => a - b);
  const bins = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++) {
    while (values[row] > thresholds[bins[row]]) bins[row]++;
  }
  return { name, thresholds, bins };
}

function chooseQuestions(
  columns: readonly Binned[],
  rows: readonly number[],
  slopes: Slopes,
  { depth, ridge }: Required<BoostOptions>,
): ObliviousTree["questions"] {
  const gradients = new Float32Array(rows.map((row) => slopes.gradients[row]));
  const curvatures = new Float32Array(rows.map((row) => slopes.curvatures[row]));
  const sampled = columns.map((column) => {
    const bins = new Uint8Array(rows.length);
    for (let row = 0; row < rows.length; row++) bins[row] = column.bins[rows[row]];
    return { ...column, bins };
  });
  const leaves = new Uint8Array(rows.length);
  const questions: [string, number][] = [];
  for (let level = 0; level < depth && sampled.length > 0; level++) {
    const { column, cut } = sampled
      .map((column) => ({ column, ...bestCut(column, leaves, 2 ** level, { gradients, curvatures }, ridge) }))
      .reduce((best, other) => (other.gain > best.gain ? other : best));
    questions.push([column.name, column.thresholds[cut]]);
    for (let row = 0; row < rows.length; row++)
      leaves[row] = 2 * leaves[row] + Number(column.bins[row] > cut);
  }
  return questions;
}

/** The threshold that gains most. For each leaf and bin, `pull` sums the gradients and `mass` the curvatures. */
function bestCut(
  { bins, thresholds }: Binned,
  leaves: Uint8Array,
  leafCount: number,
  { gradients, curvatures }: Slopes,
  ridge: number,
): { cut: number; gain: number } {
  const pull = new Float64Array(leafCount * BINS);
  const mass = new Float64Array(leafCount * BINS);
  for (let row = 0; row < bins.length; row++) {
    const cell = leaves[row] * BINS + bins[row];
    pull[cell] += gradients[row];
    mass[cell] += curvatures[row];
  }
  const gains = thresholds.map(() => 0);
  for (let first = 0; first < pull.length; first += BINS) {
    const last = first + BINS - 1;
    for (let cell = first + 1; cell <= last; cell++) {
      pull[cell] += pull[cell - 1];
      mass[cell] += mass[cell - 1];
    }
    for (let cut = 0; cut < gains.length; cut++) {
      const cell = first + cut;
      gains[cut] +=
        pull[cell] ** 2 / (mass[cell] + ridge) +
        (pull[last] - pull[cell]) ** 2 / (mass[last] - mass[cell] + ridge);
    }
  }
  const gain = Math.max(...gains);
  return { cut: gains.indexOf(gain), gain };
}

function leavesReached(questions: ObliviousTree["questions"], features: Features, rows: number): Uint8Array {
  const reached = new Uint8Array(rows);
  for (const [feature, threshold] of questions) {
    const values = features[feature];
    for (let row = 0; row < rows; row++) reached[row] = (reached[row] << 1) | +(values[row] > threshold);
  }
  return reached;
}

/** The leaves are fitted to every row, not only to those that chose the questions. */
function fitLeaves(
  count: number,
  reached: Uint8Array,
  { gradients, curvatures }: Slopes,
  { learningRate, ridge }: Required<BoostOptions>,
): number[] {
  const [pull, mass] = [new Float64Array(count), new Float64Array(count)];
  for (let row = 0; row < reached.length; row++) {
    pull[reached[row]] += gradients[row];
    mass[reached[row]] += curvatures[row];
  }
  return Array.from(pull, (sum, leaf) => rounded((learningRate * sum) / (mass[leaf] + ridge)));
}
