import { loadCorpus } from "../data/corpora.js";
import { rememberingParser } from "../data/remembering-parser.js";
import { type Blocks, percent, table } from "./blocks.js";
import { contest, signedTable } from "./runs.js";

const ABLATED = ["concepts", "worth", "focus", "facts", "coherence"];

/** The default method on tac2010, which none of its models has seen. */
export async function defaultFigures(): Promise<Blocks> {
  const main = { icsi: { method: "icsi" }, default: {}, coverage: { method: "coverage" } } as const;
  const result = await contest(
    await loadCorpus("tac2010"),
    {
      ...main,
      ...Object.fromEntries(ABLATED.map((name) => [`without ${name}`, { without: [name] }])),
      "whole sentences": { extractive: true },
    },
    rememberingParser(),
  );
  const [icsi, best, coverage, ...ablated] = result.runs;
  return {
    default: signedTable({ ...result, runs: [icsi, best, coverage] }),
    ablation: table(
      ["Run", "ROUGE-2", "ROUGE-SU4"],
      [best, ...ablated].map(({ name, rouge2, rougeSU4 }) => [
        name,
        percent(rouge2.recall),
        percent(rougeSU4.recall),
      ]),
    ),
    headline: table(
      ["TAC 2010, 100 words", "ROUGE-2"],
      [
        ["mas", percent(best.rouge2.recall)],
        ["mas `--method coverage`", percent(coverage.rouge2.recall)],
        ["Bigram coverage (`icsi`)", percent(icsi.rouge2.recall)],
      ],
    ),
  };
}
