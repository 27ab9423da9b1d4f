import type { Entailment } from "./entailment/compare.js";
import type { Model } from "./model.js";
import type { Collection } from "./reading/collection.js";

/** What every judgement rests on: the input as it was read, and the two models. */
export interface Grounds {
  readonly collection: Collection;
  readonly model: Model;
  readonly entailment: Entailment;
}
