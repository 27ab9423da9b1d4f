import type { Summary } from "@mas/tree";
import { count, figure } from "../../format.js";

const LIMIT = "The score does not say whether the sources are right, or answer a question.";

/** What the summary's status does and does not promise. */
export function proofOf(
  { status, gap, sentenceCount, inputFits, drafts }: Summary,
  isSteered = false,
): { label: string; detail: string } {
  if (inputFits) {
    return {
      label: "The input fits",
      detail:
        "All of it fits in the budget, so nothing was left out for its score. Only a ban, or an expert's rule such as that against repeats, leaves something out.",
    };
  }
  const { considered, total } = sentenceCount;
  const pool =
    considered === total
      ? `the ${count(total, "sentence")} of the input`
      : `the ${count(considered, "sentence")} considered (of ${total.toLocaleString("en")})`;
  switch (status) {
    case "optimal":
      return {
        label: isSteered ? "Best score with your choices" : "Best score",
        detail: isSteered
          ? `Of the summaries that follow your choices, made from ${pool}, none scores higher. One that ignores them may. ${LIMIT}`
          : `No other summary made from ${pool} scores higher within the budget. ${LIMIT}`,
      };
    case "feasible":
      return {
        label: `Within ${figure(gap * 100)}% of the best score`,
        detail: `There is no proof that none scores higher. This is the best that was found from ${pool}${isSteered ? ", with your choices" : ""}.`,
      };
    case "heuristic":
      return {
        label: "Not proved",
        detail: drafts
          ? `A judge chose among drafts made from ${pool}. Its marks are estimates, and a better draft may exist.`
          : `This method has no solver. It chose from ${pool} by fixed rules.`,
      };
  }
}
