import type { Summary } from "@mas/tree";
import { count, figure } from "../format.js";

/** What the summary's status does and does not promise. */
export function proofOf({ status, gap, sentenceCount }: Summary): { label: string; detail: string } {
  const { considered, total } = sentenceCount;
  const pool =
    considered === total
      ? `the ${count(total, "sentence")} of the input`
      : `the ${count(considered, "sentence")} considered, out of ${total.toLocaleString("en")}`;
  switch (status) {
    case "optimal":
      return {
        label: "Proved optimal",
        detail: `No other summary made from ${pool} scores higher within the budget.`,
      };
    case "feasible":
      return {
        label: `Within ${figure(gap * 100)}% of the best`,
        detail: `The search stopped before it had a proof. This is the best that it found from ${pool}.`,
      };
    case "heuristic":
      return {
        label: "Not proved",
        detail: `This method has no solver. It chose from ${pool} by fixed rules.`,
      };
  }
}
