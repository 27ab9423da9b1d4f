import { counted } from "@mas/report";
import type { Summary } from "@mas/tree";
import { figure } from "../../format.js";

const LIMIT = "The score does not say whether the sources are right, or answer a question.";
const FITS =
  "All of it fits in the budget, so nothing was left out for its score. Only a ban, or an expert's rule such as that against repeats, leaves something out.";

/** What the summary's status does and does not promise. */
export function proofOf(summary: Summary, isSteered = false): { label: string; detail: string } {
  if (summary.inputFits) return { label: "The input fits", detail: FITS };
  const { considered, total } = summary.sentenceCount;
  const scope = considered === total ? "of the input" : `considered (of ${total.toLocaleString("en")})`;
  const pool = `the ${counted(considered, "sentence")} ${scope}`;
  switch (summary.status) {
    case "optimal":
      return {
        label: isSteered ? "Best score with your choices" : "Best score",
        detail: isSteered
          ? `Of the summaries that follow your choices, made from ${pool}, none scores higher. One that ignores them may. ${LIMIT}`
          : `No other summary made from ${pool} scores higher within the budget. ${LIMIT}`,
      };
    case "feasible":
      return {
        label: `Within ${figure(summary.gap * 100)}% of the best score`,
        detail: `There is no proof that none scores higher. This is the best that was found from ${pool}${isSteered ? ", with your choices" : ""}.`,
      };
    case "heuristic":
      return {
        label: "Not proved",
        detail: summary.drafts
          ? `A judge chose among drafts made from ${pool}. Its marks are estimates, and a better draft may exist.`
          : `This method has no solver. It chose from ${pool} by fixed rules.`,
      };
  }
}
