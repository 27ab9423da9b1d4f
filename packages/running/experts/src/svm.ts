import { MasError, seededRandom, shuffled } from "@mas/tree";
import type { Trained } from "./contract.js";
import type { LinearModel } from "./linear.js";
import { sumOf } from "./sums.js";

export interface Instance {
  readonly features: readonly string[];
  readonly positive: boolean;
  /** Instances of one group, such as a cluster, stay in one fold. */
  readonly group: string;
}

/** Instances with the same features and class. There are only a few thousand kinds, so training counts them. */
interface Kind {
  readonly columns: readonly number[];
  readonly sign: 1 | -1;
  /** How many there are in each fold. */
  readonly counts: number[];
}

interface Costs {
  readonly positive: number;
  readonly negative: number;
}

const FOLDS = 10;
const MIN_OF_EACH_CLASS = 20;
/** C− times the number of instances, which keeps the grid apt for data of any size. */
const TOTAL_COSTS = [30, 300, 3000];
/** C+ over C−, as a share of the ratio that would balance the classes. */
const BALANCES = [0.4, 0.6, 0.8, 1, 1.25];
const MAX_EPOCHS = 200;
const TOLERANCE = 0.0001;

/** A linear SVM with separate C+ and C−, chosen by 10-fold cross-validation on F1 (§4). */
export function trainSvm(instances: readonly Instance[]): Trained<LinearModel> {
  const positives = sumOf(instances, ({ positive }) => positive);
  const negatives = instances.length - positives;
  if (Math.min(positives, negatives) < MIN_OF_EACH_CLASS) {
    throw new MasError(
      "input",
      `Too little data: ${positives} positive and ${negatives} negative examples, and ${MIN_OF_EACH_CLASS} of each are needed. Give more clusters with reference summaries.`,
    );
  }
  const names = [...new Set(instances.flatMap((instance) => instance.features))].sort();
  const kinds = countKinds(instances, names);
  const trials = TOTAL_COSTS.flatMap((total) =>
    BALANCES.map((balance) => {
      const negative = total / instances.length;
      const costs = { negative, positive: (negative * balance * negatives) / positives };
      return { costs, ...crossValidate(kinds, names.length, costs) };
    }),
  );
  const { costs, ...measured } = trials.reduce((best, trial) => (trial.f1 > best.f1 ? trial : best));
  const learned = [...fit(kinds, names.length, costs)].map((weight) => Number(weight.toFixed(4)));
  const weights = Object.fromEntries(names.map((name, at) => [name, learned[at]]));
  return {
    model: { bias: learned[names.length], weights },
    scores: { ...measured, cPositive: costs.positive, cNegative: costs.negative, positives, negatives },
  };
}

function countKinds(instances: readonly Instance[], names: readonly string[]): Kind[] {
  const columnOf = new Map(names.map((name, at) => [name, at]));
  const groups = new Map([...new Set(instances.map(({ group }) => group))].map((group, at) => [group, at]));
  const kinds = new Map<string, Kind>();
  for (const [at, { features, positive, group }] of instances.entries()) {
    const columns = [...new Set(features)].map((name) => columnOf.get(name) as number).sort((a, b) => a - b);
    const key = `${positive} ${columns}`;
    // The last column is the bias.
    const kind = kinds.get(key) ?? {
      columns: [...columns, names.length],
      sign: positive ? 1 : -1,
      counts: Array(FOLDS).fill(0),
    };
    kind.counts[(groups.size < FOLDS ? at : (groups.get(group) as number)) % FOLDS]++;
    kinds.set(key, kind);
  }
  return shuffled([...kinds.values()], seededRandom(1));
}

function crossValidate(
  kinds: readonly Kind[],
  size: number,
  costs: Costs,
): Record<"precision" | "recall" | "f1", number> {
  let [hits, predicted, actual] = [0, 0, 0];
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fit(kinds, size, costs, fold);
    for (const { columns, sign, counts } of kinds) {
      const saysYes = sumOf(columns, (column) => weights[column]) > 0;
      if (saysYes) predicted += counts[fold];
      if (sign > 0) actual += counts[fold];
      if (saysYes && sign > 0) hits += counts[fold];
    }
  }
  return { precision: hits / (predicted || 1), recall: hits / actual, f1: (2 * hits) / (predicted + actual) };
}

/**
 * Coordinate descent on the primal with the squared hinge loss. The plain hinge, on binary features,
 * gives one feature all the weight and leaves the others at zero, which breaks no ties.
 */
function fit(kinds: readonly Kind[], size: number, costs: Costs, heldOut = -1): Float64Array {
  const weights = new Float64Array(size + 1);
  const slack = new Float64Array(kinds.length).fill(1);
  const cost = kinds.map(
    ({ sign, counts }) =>
      (sign > 0 ? costs.positive : costs.negative) *
      sumOf(counts, (count, fold) => fold !== heldOut && count),
  );
  const holders = Array.from(weights, (): number[] => []);
  for (const [at, { columns }] of kinds.entries()) for (const column of columns) holders[column].push(at);
  // The largest curvature that a column can have, so no step overshoots.
  const curvature = holders.map((rows) => rows.reduce((sum, row) => sum + 2 * cost[row], 1));
  for (let epoch = 0, moved = Infinity; epoch < MAX_EPOCHS && moved > TOLERANCE; epoch++) {
    moved = 0;
    for (const [column, rows] of holders.entries()) {
      let gradient = weights[column];
      for (const row of rows) if (slack[row] > 0) gradient -= 2 * cost[row] * slack[row] * kinds[row].sign;
      const step = -gradient / curvature[column];
      weights[column] += step;
      for (const row of rows) slack[row] -= step * kinds[row].sign;
      moved = Math.max(moved, Math.abs(step));
    }
  }
  return weights;
}
