import { loadCorpus } from "../data/corpora.js";
import { type Blocks, percent, table } from "./blocks.js";
import { reviewTable, verdict } from "./review.js";
import { contest, signedTable } from "./runs.js";

const ABLATED = ["concepts", "worth", "facts", "coherence"];

/** The default method on tac2010, which none of its models has seen. */
export async function defaultFigures(): Promise<Blocks> {
  const result = await contest(await loadCorpus("tac2010"), {
    icsi: { method: "icsi" },
    default: {},
    coverage: { method: "coverage" },
    ...Object.fromEntries(ABLATED.map((name) => [`without ${name}`, { without: [name] }])),
    "whole sentences": { extractive: true },
  });
  const [icsi, best, coverage, ...ablated] = result.runs;
  return {
    default: signedTable({ ...result, runs: [icsi, best, coverage] }),
    ablation: table(
      ["Run", "ROUGE-2", "ROUGE-SU4"],
      [best, ...ablated].map((run) => [run.name, percent(run.rouge2.recall), percent(run.rougeSU4.recall)]),
    ),
    review: reviewTable(),
    headline: table(
      ["Summary", "Blind, model-labelled mark of 5 (no fault): modern news", "TAC 2010", "ROUGE-2: TAC 2010"],
      [
        ["A person", "–", verdict("A person", "tac2010"), "–"],
        ["mas", verdict("mas", "sides"), verdict("mas", "tac2010"), percent(best.rouge2.recall)],
        ["mas `--method coverage`", "–", "–", percent(coverage.rouge2.recall)],
        ["Bigram coverage (`icsi`)", "–", "–", percent(icsi.rouge2.recall)],
      ],
    ),
  };
}
