// Holds the methods with a solver to their promises on real news, with the shipped models.

import type { Summary } from "../packages/base/tree/src/index.js";
import { describeRule, shippedGrammar } from "../packages/papers/qtsg/src/index.js";
import { kindOf } from "../packages/papers/qtsg/src/rule.js";
import { loadCorpus } from "../scripts/data/corpora.js";
import { contest, signedTable } from "../scripts/figures/runs.js";
import { isSurelyBelow, reportClaims } from "./claims.js";
import { isTraced } from "./traces.js";

const REORDERINGS = shippedGrammar.rules.filter((rule) => kindOf(rule) === "reordering").map(describeRule);
/** Each expert's score is rounded to a thousandth. */
const ROUNDING = 0.05;

/** Eq. 8. */
function objectiveOf({ sentences }: Summary): number {
  return sentences.flatMap(({ scores }) => Object.values(scores)).reduce((sum, score) => sum + score, 0);
}

const result = await contest(await loadCorpus("tac2010"), {
  "ma-ilp": { method: "ma-ilp" },
  icsi: { method: "icsi" },
  "ma-ilp, extractive": { method: "ma-ilp", extractive: true },
  "without style": { method: "ma-ilp", without: ["style"] },
  default: {},
  coverage: { method: "coverage" },
});
console.log(signedTable(result));
const [maIlp, icsi, extractive, withoutStyle, best, coverage] = result.runs;
const { compression = 0, sentences = 0 } = maIlp.rewrites ?? {};
const gains = result.summaries["ma-ilp"].map(
  (summary, at) => objectiveOf(summary) - objectiveOf(result.summaries[extractive.name][at]),
);
const summaries = Object.values(result.summaries).flat();
reportClaims([
  ["default reaches 9.8 ROUGE-2", best.rouge2.recall >= 0.098],
  ["coverage reaches 11.5 ROUGE-2", coverage.rouge2.recall >= 0.115],
  ["icsi reaches 10.0 ROUGE-2", icsi.rouge2.recall >= 0.1],
  ["ma-ilp reaches 10.5 ROUGE-2", maIlp.rouge2.recall >= 0.105],
  ["ma-ilp is not surely below icsi", !isSurelyBelow(maIlp, icsi)],
  ["ma-ilp is not surely below its extractive form", !isSurelyBelow(maIlp, extractive)],
  // Every choice of whole sentences is still open to it, so this holds cluster by cluster.
  ["rewriting never lowers the objective", gains.every((gain) => gain > -ROUNDING)],
  ["rewriting raises it in most clusters", gains.filter((gain) => gain > ROUNDING).length > gains.length / 2],
  // Around the paper's 89.1.
  ["ma-ilp keeps 85 to 92% of the words", compression >= 0.85 && compression <= 0.92],
  // The paper prints 42% more.
  [
    "without style it prints a fifth more sentences",
    (withoutStyle.rewrites?.sentences ?? 0) >= 1.2 * sentences,
  ],
  // `coverage` may solve again after mending a name or a date, and without style the search may run out of steps.
  [
    "every summary of icsi and ma-ilp is proved optimal",
    [icsi, maIlp, extractive].every(({ name }) =>
      result.summaries[name].every(({ status }) => status === "optimal"),
    ),
  ],
  ["no summary passes its budget", summaries.every(({ words }) => words <= 100)],
  [
    "every sentence is exactly its kept spans and its edits",
    summaries.every((summary) => isTraced(summary, (rule) => REORDERINGS.includes(rule))),
  ],
]);
