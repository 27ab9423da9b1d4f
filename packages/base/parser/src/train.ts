import { batchesOf } from "@mas/network";
import { type BracketedTree, MasError, seededRandom, shuffled } from "@mas/tree";
import { type Model, writeModel } from "./model-file.js";
import type { Shape } from "./network/network.js";
import { assess } from "./training/assessment.js";
import { takeInventory, toExamples } from "./training/examples.js";
import { findIrregulars } from "./training/irregulars.js";
import { Learner } from "./training/learner.js";
import { readVectors } from "./training/vectors.js";
import { normalizeTree, readTreebank } from "./treebank.js";

export interface Treebank {
  /** It goes into the manifest, and into errors. */
  readonly name: string;
  /** Penn-style bracketed trees. */
  readonly text: string;
  /** Set for another parser's output: it is learned from, but the model is not scored on it. */
  readonly silver?: boolean;
}

export interface TrainingOptions {
  /** The terms of the training data, for the manifest. */
  readonly terms?: string;
  /** Pretrained word vectors to start from, in GloVe's text format. The model keeps every word. */
  readonly vectors?: { readonly name: string; readonly text: string };
  /** Passes over the data. */
  readonly epochs?: number;
  readonly shape?: Shape;
  readonly seed?: number;
  /** Called with one line after each pass. */
  readonly onProgress?: (message: string) => void;
  /** Called with a usable model file after each pass but the last. */
  readonly onCheckpoint?: (bytes: Uint8Array) => void;
}

const VERSION = "0.1.0";
const SHAPE: Shape = { embedding: 112, hidden: 96, layers: 2, span: 160 };
const MIN_TREES = 20;
const LONGEST_TREE = 100;
const HELD_OUT_SHARE = 0.08;
const MAX_HELD_OUT = 1000;
/** Some trees keep their hyphens split, so that the model can take text that is tokenized that way. */
const SPLIT_HYPHEN_SHARE = 0.1;
/** This share of trees is put in capitals, and as many in small letters, since some text comes that way. */
const RECASED_SHARE = 0.01;
const BATCH_TOKENS = 500;
const PEAK_RATE = 0.0035;
const WARM_UP_SHARE = 0.02;

/** Trains a parser and gives its model file. The same input gives the same bytes. */
export function trainParser(treebanks: readonly Treebank[], options: TrainingOptions = {}): Uint8Array {
  const { terms = "Not stated.", epochs = 8, shape = SHAPE, seed = 1, onProgress, onCheckpoint } = options;
  checkSizes(epochs, shape);
  const random = seededRandom(seed);
  const { training, heldOut } = divide(treebanks, random);
  const vectors = readVectors(options.vectors?.text ?? "", shape.embedding);
  const trees = training.map((tree) => recased(tree, random()));
  const inventory = takeInventory(trees, vectors.keys());
  const examples = toExamples(trees, inventory);
  const irregulars = findIrregulars(trees, vectors.keys());
  const learner = new Learner(shape, inventory, vectors, random);
  const trainedOn = [...treebanks, ...(options.vectors ? [options.vectors] : [])].map(({ name }) => name);

  for (let pass = 1; ; pass++) {
    const batches = batchesOf(shuffled(examples, random), ({ features }) => features.length, BATCH_TOKENS);
    shuffled(batches, random).forEach((batch, step) => {
      const done = (pass - 1 + (step + 0.5) / batches.length) / epochs;
      learner.learn(batch, PEAK_RATE * Math.min(done / WARM_UP_SHARE, 1 - done));
    });
    const featureCount = inventory.keys.length;
    const model: Model = { shape, ...inventory, featureCount, irregulars, caution: 1, ...learner.weights() };
    const { f1, tags, caution } = assess(model, heldOut);
    const scores = {
      trees: trees.length,
      heldOutTrees: heldOut.length,
      heldOutF1: percent(f1),
      heldOutTags: percent(tags),
    };
    const bytes = writeModel({ version: VERSION, trainedOn, terms, scores }, { ...model, caution });
    onProgress?.(`Pass ${pass} of ${epochs}: F1 ${percent(f1)}, tags ${percent(tags)}% on held-out trees`);
    if (pass === epochs) return bytes;
    onCheckpoint?.(bytes);
  }
}

/** `draw` is from 0 to 1. */
function recased({ tree, words }: BracketedTree, draw: number): BracketedTree {
  if (draw >= 2 * RECASED_SHARE) return { tree, words };
  const recase = (word: string): string => (draw < RECASED_SHARE ? word.toUpperCase() : word.toLowerCase());
  return { tree, words: words.map(recase) };
}

function percent(share: number): number {
  return Math.round(share * 1000) / 10;
}

function checkSizes(epochs: number, { layers, embedding, hidden, span }: Shape): void {
  const sizes = [epochs, layers, embedding / 8, hidden / 8, span / 8];
  if (sizes.every((size) => Number.isInteger(size) && size > 0)) return;
  throw new MasError(
    "usage",
    "Epochs and layers must be whole numbers above 0, and vector sizes multiples of 8.",
  );
}

function treesOf({ name, text }: Treebank, random: () => number): BracketedTree[] {
  return readTreebank(name, text)
    .flatMap((tree) => normalizeTree(tree, random() >= SPLIT_HYPHEN_SHARE) ?? [])
    .filter(({ words }) => words.length <= LONGEST_TREE);
}

/** Holds out some gold trees, or silver ones if there are no others, and trains on no copy of them. */
function divide(
  treebanks: readonly Treebank[],
  random: () => number,
): { training: BracketedTree[]; heldOut: BracketedTree[] } {
  const read = treebanks.map((treebank) => treesOf(treebank, random));
  const all = read.flat();
  const textOf = ({ words }: BracketedTree): string => words.join("");
  const distinct = new Set(all.map(textOf)).size;
  if (distinct < MIN_TREES) {
    throw new MasError(
      "input",
      `Training needs ${MIN_TREES} different trees of up to ${LONGEST_TREE} tokens, and found ${distinct}. Give a larger treebank; a useful parser takes thousands.`,
    );
  }
  const gold = read.filter((_, at) => !treebanks[at].silver).flat();
  const pool = [...new Map((gold.length > 0 ? gold : all).map((tree) => [textOf(tree), tree])).values()];
  const count = Math.min(MAX_HELD_OUT, Math.ceil(pool.length * HELD_OUT_SHARE));
  const heldOut = shuffled(pool, random).slice(0, count);
  const held = new Set(heldOut.map(textOf));
  return { training: all.filter((tree) => !held.has(textOf(tree))), heldOut };
}
