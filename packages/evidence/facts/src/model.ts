import { checkEnsemble, type Ensemble } from "@mas/experts";
import * as z from "zod/mini";
import type { Entailment } from "./entailment/compare.js";
import { QUANTITY_FEATURES } from "./figures/same-quantity.js";
import type { Commonness } from "./reading/collection.js";
import { PAIR_FEATURES, type SameFactModel } from "./statements/same-fact.js";
import { SUPERSEDED_FEATURES } from "./statements/superseded.js";

export interface Model extends SameFactModel {
  readonly commonness: Commonness;
  /** That two amounts are one quantity. */
  readonly quantities: Ensemble;
  readonly superseded: Ensemble;
}

/** The two models that every judgement rests on. */
export interface Grounds {
  readonly model: Model;
  readonly entailment: Entailment;
}

export function checkModel(data: unknown): Model {
  const { commonness, sentences, clauses, quantities, superseded } = z
    .looseObject({ commonness: z.record(z.string(), z.number().check(z.gte(1), z.lte(100))) })
    .parse(data);
  return {
    commonness,
    sentences: checkEnsemble(sentences, Object.keys(PAIR_FEATURES)),
    clauses: checkEnsemble(clauses, Object.keys(PAIR_FEATURES)),
    quantities: checkEnsemble(quantities, Object.keys(QUANTITY_FEATURES)),
    superseded: checkEnsemble(superseded, Object.keys(SUPERSEDED_FEATURES)),
  };
}
