import { MasError } from "@mas/tree";
import * as z from "zod/mini";
import { boost } from "./boosting.js";
import { checkEnsemble, featureColumns, predict } from "./ensemble.js";
import {
  checkAnyLinearModel,
  type LinearModel,
  linearScore,
  type PackedLinearModel,
  packLinearModel,
} from "./linear.js";
import { fitLogistic } from "./logistic.js";
import type { Ensemble, Features } from "./trees.js";

/** A thing to judge: what can be counted about it, and the words or other cues that it shows. */
export interface Description {
  readonly measures: Readonly<Record<string, number | boolean>>;
  readonly cues: readonly string[];
}

export interface LabelledDescription extends Description {
  /** From 0 to 1. */
  readonly target: number;
  /** Rows of one group, such as a cluster, stay in one fold. */
  readonly group: string;
}

/** A logistic model sums up the cues, and boosted trees weigh that sum with the measures. */
export interface Classifier {
  readonly cues: LinearModel | PackedLinearModel;
  readonly trees: Ensemble;
}

const MIN_ROWS = 40;
const FOLDS = 5;
const EPOCHS = 6;
const LEARNING_RATE = 0.06;
/** A cue must occur in this many groups. A rarer one would teach the model one story, and not the language. */
const MIN_GROUPS = 4;
const MIN_WEIGHT = 0.015;
const ROWS_PER_TREE = 50;
const MAX_TREES = 160;

/** A probability for each description. */
export function classify(classifier: Classifier, rows: readonly Description[]): Float32Array {
  return classifyAll([classifier], rows)[0];
}

/** The probabilities by each of several classifiers that read the same descriptions. */
export function classifyAll(
  classifiers: readonly Classifier[],
  rows: readonly Description[],
): Float32Array[] {
  if (rows.length === 0) return classifiers.map(() => new Float32Array());
  const measures = columnsOf(rows);
  return classifiers.map(({ cues, trees }) =>
    predict(trees, { ...measures, cues: new Float32Array(rows.map((row) => linearScore(cues, row.cues))) }),
  );
}

export function trainClassifier(rows: readonly LabelledDescription[], what: string): Classifier {
  if (rows.length < MIN_ROWS) {
    throw new MasError(
      "input",
      `Too little data: there are ${rows.length} ${what}, and training needs ${MIN_ROWS}.`,
    );
  }
  const groups = new Map(
    [...new Set(rows.map(({ group }) => group))].map((group, at) => [group, at % FOLDS]),
  );
  // The trees must see the cues' sum as it is on new text, so each row's comes from the other folds.
  const byFold = Array.from({ length: FOLDS }, (_, fold) =>
    trainLogistic(rows.filter(({ group }) => groups.get(group) !== fold)),
  );
  const sums = rows.map((row) => linearScore(byFold[groups.get(row.group) as number], row.cues));
  const features = { ...columnsOf(rows), cues: Float32Array.from(sums) };
  const table = { features, targets: Float32Array.from(rows, ({ target }) => target) };
  const rounds = Math.min(MAX_TREES, 20 + Math.ceil(rows.length / ROWS_PER_TREE));
  return {
    cues: packLinearModel(trainLogistic(rows)),
    trees: boost(table, rounds, { depth: 4, learningRate: 0.08, ridge: 15 }),
  };
}

/** Throws if a stored classifier is malformed, or asks for a measure that is not among these. */
export function checkClassifier(data: unknown, measures: readonly string[]): Classifier {
  const { cues, trees } = z.object({ cues: z.unknown(), trees: z.unknown() }).parse(data);
  return { cues: checkAnyLinearModel(cues), trees: checkEnsemble(trees, ["cues", ...measures]) };
}

function columnsOf(rows: readonly Description[]): Features {
  const measures = rows.map((row) => row.measures);
  return featureColumns(Object.keys(measures[0]), measures);
}

/** Logistic regression on the cues that several groups have. The few epochs keep the weights small. */
export function trainLogistic(
  rows: readonly Omit<LabelledDescription, "measures">[],
  { rate = LEARNING_RATE, minGroups = MIN_GROUPS } = {},
): LinearModel {
  const groupsWith = new Map<string, Set<string>>();
  for (const { cues, group } of rows)
    for (const cue of cues) groupsWith.set(cue, (groupsWith.get(cue) ?? new Set()).add(group));
  const common = [...groupsWith].filter(([, groups]) => groups.size >= minGroups).map(([cue]) => cue);
  return fitLogistic(rows, common, { epochs: EPOCHS, rate, decimals: 3, minWeight: MIN_WEIGHT });
}
