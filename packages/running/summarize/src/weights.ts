import { type Models, modelFor } from "@mas/pipeline";
import * as z from "zod/mini";

interface Model {
  readonly weights: Readonly<Record<string, number>>;
}

/** A weight is also a power, so a larger one overflows. */
const MAX_WEIGHT = 100;

const WEIGHTS = {
  name: "weights",
  model: { weights: {} } as Model,
  checkModel: (data: unknown): Model =>
    z.object({ weights: z.record(z.string(), z.number().check(z.gte(0), z.lte(MAX_WEIGHT))) }).parse(data),
};

/** The experts' weights in a model folder's `weights.json`, by name. */
export function storedWeights(models: Models | undefined): [string, number][] {
  return Object.entries(modelFor(WEIGHTS, models).weights);
}
