import type { Summary } from "../../packages/base/tree/src/index.js";
import { shippedGrammar } from "../../packages/papers/qtsg/src/index.js";
import { substitutionOf } from "../../packages/papers/qtsg/src/rule.js";
import { corpusTer } from "../../packages/tools/eval/src/index.js";
import { loadCorpus } from "../data/corpora.js";
import { leftOutSides } from "../data/left-out.js";
import { save } from "../data/save.js";
import { PAPER_EXPERTS } from "../data/shipped-models.js";
import { type Blocks, percent, table } from "./blocks.js";
import { intervalChart } from "./chart.js";
import { contest, signedTable, type Variants } from "./runs.js";

/** Table 4's ROUGE-2, on TAC 2008. */
const PUBLISHED: Readonly<Record<string, number>> = {
  icsi: 11.03,
  "ma-ilp": 11.37,
  "without bigrams": 9.24,
  "without salience": 11.38,
  "without style": 11.83,
  "without lexical": 11.41,
  "without qtsg": 10.32,
};

const MA_ILP = { method: "ma-ilp" } as const;
const VARIANTS: Variants = {
  "ma-ilp": MA_ILP,
  ...Object.fromEntries(PAPER_EXPERTS.map((name) => [`without ${name}`, { ...MA_ILP, without: [name] }])),
  "without qtsg": { ...MA_ILP, extractive: true },
  icsi: { method: "icsi" },
};

/** What TER calls a substitution depends on whether punctuation is part of a word. */
function substitutionTable(summaries: readonly Summary[]): string {
  const sentences = summaries.flatMap(({ sentences }) => sentences);
  const made = sentences.flatMap(({ edits }) => edits).filter(({ reason }) => reason === "substitution");
  const runs = [...new Set(shippedGrammar.rules.flatMap((rule) => substitutionOf(rule)?.replaces ?? []))];
  const sources = sentences.map(({ source }) => source.text.toLowerCase()).join("\n");
  const places = runs.reduce((sum, run) => sum + sources.split(run).length - 1, 0);
  const { substitutions, referenceWords } = corpusTer(
    sentences.map(({ text }) => text),
    sentences.map(({ source }) => source.text),
  );
  const counts = Object.entries({
    "Places whose words some rule replaces": places,
    "Made by a rule": made.length,
    "Counted by `mas ter`, with punctuation left on the words": substitutions,
  });
  return table(
    ["Substitutions in `ma-ilp`'s summaries of tac2010", "Count", "Per 100 source words"],
    counts.map(([name, count]) => [name, count, percent(count / referenceWords, 1)]),
  );
}

/** The first paper's Table 4, on two sets that no model of it learns from. */
export async function maIlpFigures(): Promise<Blocks> {
  const result = await contest(await loadCorpus("tac2010"), { ...VARIANTS, lead: { method: "lead" } });
  const { "without qtsg": extractive, icsi } = VARIANTS;
  const modern = await contest(await leftOutSides(), { "ma-ilp": MA_ILP, "without qtsg": extractive, icsi });
  const rows = result.runs.map(({ name, rouge2 }) => ({
    label: name,
    value: Number(percent(rouge2.recall)),
    interval: rouge2.interval.map((end) => 100 * end),
    published: PUBLISHED[name],
  }));
  const title = "ROUGE-2 on tac2010, with 95% intervals. Rings are the paper's scores on TAC 2008.";
  save("docs/images/table-4.svg", intervalChart(title, rows));
  return {
    "table-4": signedTable(result),
    "table-4-modern": signedTable(modern),
    substitutions: substitutionTable(result.summaries["ma-ilp"]),
  };
}
