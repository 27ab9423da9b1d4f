import * as z from "zod/mini";
import { type Ensemble, type Features, scoreColumns } from "./trees.js";

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** A probability for each row. */
export function predict(ensemble: Ensemble, features: Features): Float32Array {
  return scoreColumns(ensemble, features).map(logistic);
}

/** Turns one record for each row into columns. */
export function featureColumns<Name extends string>(
  names: readonly Name[],
  rows: readonly Readonly<Record<Name, number | boolean>>[],
): Record<Name, Float32Array> {
  const columns = {} as Record<Name, Float32Array>;
  for (const name of names) {
    const column = new Float32Array(rows.length);
    for (let row = 0; row < rows.length; row++) column[row] = +rows[row][name];
    columns[name] = column;
  }
  return columns;
}

/** Checks an ensemble that was read from a file, and throws if it is malformed or asks for another feature. */
export function checkEnsemble(data: unknown, features: readonly string[]): Ensemble {
  const questions = z.array(z.tuple([z.enum(features), z.number()])).check(z.maxLength(8));
  const tree = z
    .object({ questions, leaves: z.array(z.number()) })
    .check(z.refine(({ questions, leaves }) => leaves.length === 2 ** questions.length));
  return z.object({ bias: z.number(), trees: z.array(tree) }).parse(data);
}
