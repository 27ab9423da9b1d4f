import type { Desk } from "@mas/experts";
import type { Draft } from "./draft.js";
import { MEASURES, TYPICAL_COVERAGE } from "./evidence.js";
import type { Model } from "./model.js";

/**
 * Added to the learned weight of coverage. Reviewers see a few drafts side by side and forgive what all of them
 * leave out, so their marks alone give narrow summaries.
 */
const COVERAGE_LEAN = 2;

export interface Judge {
  mark(draft: Draft): number;
  /** The parts of the mark, by what they stand for. */
  evidence(draft: Draft): Record<string, number>;
}

/** `weights` has each expert's. The other experts' scores are worth as much as concepts, whose unit they share. */
export function createJudge(
  model: Model,
  desk: Desk,
  budget: number,
  weights: ReadonlyMap<string, number>,
): Judge {
  const scale = 100 / budget;
  const coverageRate = Math.max(0, model.marks.coverage ?? 0) + COVERAGE_LEAN;
  const rates = MEASURES.map(({ name, expert }) =>
    name === "coverage" ? coverageRate : (model.marks[name] ?? 0) * (weights.get(expert ?? "") ?? 1),
  );
  const advice = ({ lines }: Draft): number =>
    (coverageRate * desk.advised(lines) * scale) / TYPICAL_COVERAGE;
  const markOf = (draft: Draft): number => {
    let mark = advice(draft);
    for (let at = 0; at < rates.length; at++) mark += rates[at] * MEASURES[at].of(draft, scale);
    return mark;
  };
  return {
    mark(draft) {
      draft.mark ??= markOf(draft);
      return draft.mark;
    },
    evidence(draft) {
      const parts: Record<string, number> = {};
      for (const [at, { shownAs, of }] of MEASURES.entries())
        parts[shownAs] = (parts[shownAs] ?? 0) + rates[at] * of(draft, scale);
      return { ...parts, advice: advice(draft) };
    },
  };
}
