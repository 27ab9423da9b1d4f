// Holds NESS2 to its paper: the score on tac2009, two steps against one, updates, and large budgets.
import { ness2 } from "../packages/papers/ness2/src/index.js";
import { loadCorpus } from "../scripts/data/corpora.js";
import { ness2Contests } from "../scripts/figures/ness2.js";
import { parser, signedTable } from "../scripts/figures/runs.js";
import { isSurelyBelow, reportClaims } from "./claims.js";

/** The real RALI1 run's ROUGE-2, less 0.3. */
const LEAST_ROUGE_2 = 0.0991;
const LARGE_BUDGETS = [250, 1000, 5000];

const clusters = (await loadCorpus("tac2009")).slice(0, 10);

/** Prints the share of the budget that is used, and the CPU time apart from parsing. Gives the least share. */
async function leastShareUsed(words: number): Promise<number> {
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

const contests = await ness2Contests();
for (const result of contests) console.log(`${signedTable(result)}\n`);
const [greedy, twoSteps] = contests[0].runs;
const claims: [string, boolean][] = [
  [`ness2 reaches ${(100 * LEAST_ROUGE_2).toFixed(2)} ROUGE-2`, twoSteps.rouge2.recall >= LEAST_ROUGE_2],
  ["ness2 is not surely below ness2-greedy", !isSurelyBelow(twoSteps, greedy)],
];
for (const words of LARGE_BUDGETS)
  claims.push([`most of ${words} words are used`, (await leastShareUsed(words)) > 0.5]);
reportClaims(claims);
