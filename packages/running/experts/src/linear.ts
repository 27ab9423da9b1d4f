import * as z from "zod/mini";
import { perObject } from "./remembered.js";

/** A weight for each feature that is either present or absent. */
export interface LinearModel {
  readonly bias: number;
  readonly weights: Readonly<Record<string, number>>;
}

/** The same, in a form that loads quickly when there are thousands of features. */
export interface PackedLinearModel {
  readonly bias: number;
  /** One on each line, in the order of `values`. */
  readonly features: string;
  readonly values: readonly number[];
}

/**
 * By key: its line in a text that has one on each. A model stores its many keys so, since such a text is read and
 * indexed in a fraction of the time that an object with as many properties takes.
 */
export function positionsOf(lines: string): ReadonlyMap<string, number> {
  const positions = new Map<string, number>();
  lines.split("\n").forEach((key, at) => void positions.set(key, at));
  return positions;
}

const indexOf = perObject(({ features }: PackedLinearModel) => positionsOf(features));

export function linearScore(model: LinearModel | PackedLinearModel, features: readonly string[]): number {
  let score = model.bias;
  if ("weights" in model) {
    for (const feature of features)
      if (Object.hasOwn(model.weights, feature)) score += model.weights[feature];
    return score;
  }
  const index = indexOf(model);
  for (let at = 0; at < features.length; at++) {
    const position = index.get(features[at]);
    if (position !== undefined) score += model.values[position] ?? 0;
  }
  return score;
}

export function packLinearModel({ bias, weights }: LinearModel): PackedLinearModel {
  const features = Object.keys(weights);
  const broken = features.find((feature) => feature.includes("\n"));
  if (broken) throw new Error(`The feature ${JSON.stringify(broken)} holds a line break.`);
  return { bias, features: features.join("\n"), values: Object.values(weights) };
}

export function checkLinearModel(data: unknown): LinearModel {
  return z.object({ bias: z.number(), weights: z.record(z.string(), z.number()) }).parse(data);
}

/** Checks a model that was stored in either form. */
export function checkAnyLinearModel(data: unknown): LinearModel | PackedLinearModel {
  if (Object.hasOwn(Object(data), "weights")) return checkLinearModel(data);
  return z
    .object({ bias: z.number(), features: z.string(), values: z.array(z.number()) })
    .check(z.refine(({ features, values }) => features.split("\n").length === Math.max(1, values.length)))
    .parse(data);
}
