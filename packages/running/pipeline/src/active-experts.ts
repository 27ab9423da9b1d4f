import { type Consultant, consult, type Expert, SCORE_UNIT } from "@mas/experts";
import { MasError } from "@mas/tree";
import { type Models, modelFor } from "./models.js";
import type { Recipe } from "./recipe.js";

/** An expert of weight above zero, bound to its model. */
export interface ActiveExpert extends Consultant {
  readonly expert: Expert;
  readonly name: string;
  readonly weight: number;
  /** Brings one of its scores into the objective: its weight, in the recipe's unit. */
  readonly scaled: (score: number) => number;
}

/** Far above any score that means something, and far below where the solver's sums overflow. */
const MAX_SCORE = 1e100;

/** Refuses a score so large that the expert's weight must be to blame. */
export function withinRange(score: number, { name, weight }: Pick<ActiveExpert, "name" | "weight">): number {
  if (Math.abs(score) <= MAX_SCORE) return score;
  throw new MasError(
    "usage",
    `The scores of "${name}" overflow at a weight of ${weight}. Give a smaller one.`,
  );
}

export function checkWeights({ experts }: Recipe): void {
  for (const { expert, weight } of experts) {
    if (!(Number.isFinite(weight) && weight >= 0))
      throw new MasError("usage", `The weight of "${expert.name}" must be a number, zero or more.`);
  }
}

export function activeExperts(
  { experts, unit = SCORE_UNIT }: Recipe,
  models: Models | undefined,
): ActiveExpert[] {
  return experts
    .filter(({ weight }) => weight > 0)
    .map(({ expert, weight }) => {
      const { name } = expert;
      const scale = weight * (unit / (expert.unit ?? unit));
      const scaled = (score: number): number => withinRange(score * scale, { name, weight });
      return { ...consult(expert, modelFor(expert, models)), expert, name, weight, scaled };
    });
}
