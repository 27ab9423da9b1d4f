import * as z from "zod/mini";
import { MEASURES } from "./evidence.js";
import { FAULTS, type Fault } from "./faults.js";
import { SIGN_NAMES } from "./signs.js";

/** By name. One that is missing is zero. */
type Weights = Readonly<Partial<Record<string, number>>>;

export interface Model {
  /** For each fault, a logistic model of the signs that one line has it. */
  readonly faults: Readonly<Record<Fault, Weights>>;
  /** What each measure of a draft adds to its mark. */
  readonly marks: Weights;
}

export function checkModel(data: unknown): Model {
  const weights = (names: readonly string[]) =>
    z.partialRecord(z.enum(names), z.number().check(z.gte(-100), z.lte(100)));
  return z
    .object({
      faults: z.record(z.enum(Object.values(FAULTS)), weights(SIGN_NAMES)),
      marks: weights(MEASURES.map(({ name }) => name)),
    })
    .parse(data);
}

/** A row for each fault, in the order of `SIGN_NAMES`. */
export function faultWeights(faults: Model["faults"]): Float32Array[] {
  return Object.values(FAULTS).map((fault) =>
    Float32Array.from(SIGN_NAMES, (sign) => faults[fault][sign] ?? 0),
  );
}
