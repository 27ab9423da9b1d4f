// Holds NESS2 to its paper: the score on tac2009, two steps against one, updates, and large budgets.
import { type Comparison, compareRuns, comparisonTable } from "../packages/eval/src/index.js";
import { type Ness2Options, ness2 } from "../packages/ness2/src/index.js";
import type { TrainingCluster as Cluster } from "../packages/train/src/index.js";
import { loadCorpus } from "../scripts/data/corpora.js";
import { rememberingParser } from "../scripts/data/remembering-parser.js";

/** The real RALI1 run's ROUGE-2, less 0.3. */
const LEAST_ROUGE_2 = 0.0991;
const LARGE_BUDGETS = [250, 1000, 5000];

type Settings = (cluster: Cluster) => Partial<Ness2Options>;

const parser = rememberingParser();

async function compare(
  title: string,
  clusters: Cluster[],
  runs: Record<string, Settings>,
): Promise<Comparison> {
  const finished = [];
  for (const [name, settings] of Object.entries(runs)) {
    const summaries = new Map<string, string>();
    for (const cluster of clusters) {
      const { sentences } = await ness2(cluster.documents, {
        parser,
        query: cluster.query,
        ...settings(cluster),
      });
      summaries.set(cluster.id, sentences.map(({ text }) => text).join("\n"));
    }
    finished.push({ name, summaries });
  }
  const comparison = compareRuns(clusters, finished, { words: 100 });
  console.log(`${title}\n\n${comparisonTable(comparison)}\n\n${comparison.signature}\n`);
  return comparison;
}

/** Prints the share of the budget that is used, and the CPU time apart from parsing. Gives the least share. */
async function leastShareUsed(clusters: Cluster[], words: number): Promise<number> {
  const shares: number[] = [];
  const seconds: number[] = [];
  for (const { documents, query } of clusters) {
    const before = process.cpuUsage();
    const summary = await ness2(documents, { parser, query, words });
    const { user, system } = process.cpuUsage(before);
    if (summary.words > words) throw new Error(`A summary has ${summary.words} words, not ${words}.`);
    const available = documents.flatMap(({ text }) => text.split(/\s+/)).length;
    shares.push(summary.words / Math.min(words, available));
    seconds.push((user + system) / 1e6);
  }
  const least = Math.min(...shares);
  console.log(
    `${words} words: at least ${Math.floor(100 * least)}% of the budget or the input used, ` +
      `at most ${Math.max(...seconds).toFixed(2)} s of CPU apart from parsing`,
  );
  return least;
}

const tac = await loadCorpus("tac2009");
const { runs } = await compare("tac2009", tac, {
  "ness2-greedy": () => ({ greedy: true }),
  ness2: () => ({}),
});
const [greedy, twoSteps] = runs.map(({ rouge2 }) => rouge2.recall);
const claims = new Map([
  [`ness2 reaches ${(100 * LEAST_ROUGE_2).toFixed(2)} ROUGE-2`, twoSteps >= LEAST_ROUGE_2],
  ["ness2 beats ness2-greedy", twoSteps > greedy],
]);

const updates = (await loadCorpus("duc2007-update")).filter(({ known }) => known?.length);
await compare("duc2007-update, parts B and C", updates, {
  "without known": () => ({}),
  "with known": ({ known }) => ({ known }),
});

for (const words of LARGE_BUDGETS) {
  claims.set(`most of ${words} words are used`, (await leastShareUsed(tac.slice(0, 10), words)) > 0.5);
}

const failures = [...claims].filter(([, holds]) => !holds);
for (const [claim] of failures) console.log(`FAIL ${claim}`);
console.log(`${claims.size - failures.length} passed, ${failures.length} failed`);
if (failures.length > 0) process.exitCode = 1;
