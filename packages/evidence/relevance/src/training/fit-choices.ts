import { sumOf } from "@mas/experts";
import type { Features, Weights } from "../linear.js";
import { addScaled, dot } from "../vectors.js";

/** Options, of which at least one is right. */
export interface Choice {
  readonly options: readonly Features[];
  readonly right: readonly boolean[];
}

const STEPS = 100;
const RATE = 0.12;
const MOMENTUM = 0.8;
/** Rounding errors in a constant feature must not be scaled up into evidence. */
const LEAST_SPREAD = 1e-3;

/**
 * A softmax ranker. It maximizes the chance of all the right options together, since a pattern also matches
 * sentences that merely have the answer's words. `ridge` draws the standardized weights towards zero.
 */
export function fitChoices(choices: readonly Choice[], ridge: number): Weights {
  const names = Object.keys(choices[0].options[0]);
  const tables = choices.map(({ options }) => {
    const means = names.map((name) => sumOf(options, (option) => option[name] ?? 0) / options.length);
    return options.map(
      (option) => new Float32Array(names.map((name, at) => (option[name] ?? 0) - means[at])),
    );
  });
  const rows = tables.flat();
  const spreads = names.map((_, at) =>
    Math.max(LEAST_SPREAD, Math.sqrt(sumOf(rows, (row) => row[at] ** 2) / rows.length)),
  );
  for (const row of rows) for (const at of row.keys()) row[at] /= spreads[at];

  const weights = new Float32Array(names.length);
  let speeds = weights.slice();
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => -ridge * weight);
    for (const [choice, table] of tables.entries()) {
      const { right } = choices[choice];
      const odds = table.map((row) => Math.exp(dot(row, weights)));
      const all = sumOf(odds, (each) => each);
      const ofRight = sumOf(odds, (each, option) => (right[option] ? each : 0));
      for (const [option, row] of table.entries())
        addScaled(slopes, row, odds[option] * (Number(right[option]) / ofRight - 1 / all));
    }
    speeds = speeds.map((speed, at) => MOMENTUM * speed + (RATE * slopes[at]) / choices.length);
    addScaled(weights, speeds, 1);
  }
  return Object.fromEntries(names.map((name, at) => [name, Number((weights[at] / spreads[at]).toFixed(4))]));
}
