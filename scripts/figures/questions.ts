import { join } from "node:path";
import { splitSentences } from "../../packages/base/parser/src/index.js";
import { readQuestions } from "../../packages/base/read/src/node.js";
import type { Document, Summary } from "../../packages/base/tree/src/index.js";
import { passages, summarize } from "../../packages/running/summarize/src/index.js";
import { mean } from "../../packages/tools/eval/src/statistics.js";
import { DATA, loadCorpus } from "../data/corpora.js";
import { type Blocks, percent, share, table } from "./blocks.js";
import { bm25Passages } from "./bm25.js";
import { contest, parser, says, updatesOf } from "./runs.js";

const TOPICS = [
  { corpus: "tac2010", title: "TAC 2010, with its titles", words: 100 },
  { corpus: "duc2006", title: "DUC 2006, with its questions", words: 250 },
  { corpus: "duc2007-update", title: "DUC 2007 updates, B and C", words: 100 },
] as const;

const lengthOf = (summaries: readonly Summary[]): string =>
  mean(summaries.map(({ words }) => words)).toFixed(0);

/** Everyday questions on tac2010. One with no `answer` is unanswerable. */
async function everydayQuestions(): Promise<{ documents: Document[]; query: string; answer?: RegExp }[]> {
  const clusters = new Map((await loadCorpus("tac2010")).map(({ id, documents }) => [id, documents]));
  const questions = await readQuestions(join(DATA, "reading/questions.jsonl"));
  return questions.map(({ cluster, question: query, answer }) => {
    return { documents: [...(clusters.get(cluster) ?? [])], query, answer };
  });
}

/** Each answer has 50 words. */
export async function questionFigures(): Promise<Blocks> {
  const [answers, others]: [(Summary & { answer: RegExp })[], Summary[]] = [[], []];
  for (const { documents, query, answer } of await everydayQuestions()) {
    const summary = await summarize(documents, { parser, query, words: 50 });
    if (answer) answers.push({ ...summary, answer });
    else others.push(summary);
  }
  const found = [Infinity, 1].map((count) => share(answers, (each) => says(each.answer, each, count)));
  const flagged = (summaries: readonly Summary[]): string => share(summaries, ({ answered }) => !answered);
  const headings = [
    "Questions",
    "Count",
    "Has the answer",
    "Opens with it",
    "`answered: false`",
    "Mean words",
  ];
  const rows = [
    ["Answerable", answers.length, ...found, flagged(answers), lengthOf(answers)],
    ["Unanswerable", others.length, "–", "–", flagged(others), lengthOf(others)],
  ];
  return { questions: table(headings, rows) };
}

/** How often the passages for each answerable question hold its answer. */
export async function passageFigures(): Promise<Blocks> {
  const rows: (string | number)[][] = [];
  for (const words of [100, 300]) {
    const results: (Summary & { ours: boolean; baseline: boolean })[] = [];
    for (const { documents, query, answer } of await everydayQuestions()) {
      if (!answer) continue;
      const found = await passages(documents, { query, words });
      const baseline = bm25Passages(splitSentences(documents), query, words).replace(/\s+/g, " ");
      results.push({ ...found, ours: says(answer, found), baseline: answer.test(baseline) });
    }
    const shares = [share(results, ({ ours }) => ours), share(results, ({ baseline }) => baseline)];
    rows.push([words, ...shares, lengthOf(results)]);
  }
  return { passages: table(["Budget", "`mas passages`", "BM25", "Mean words"], rows) };
}

/** What the `answers` expert does to the summary of a broad topic. */
export async function topicFigures(): Promise<Blocks> {
  const rows: (string | number)[][] = [];
  for (const { corpus, title, words } of TOPICS) {
    const all = await loadCorpus(corpus);
    const clusters = corpus === "duc2007-update" ? updatesOf(all) : all;
    const variants = { with: {}, without: { without: ["answers"] } };
    const { runs, summaries } = await contest(clusters, variants, words);
    rows.push([
      title,
      ...runs.map(({ rouge2 }) => percent(rouge2.recall)),
      `${summaries.with.filter(({ text }, at) => text === summaries.without[at].text).length} of ${clusters.length}`,
      `${lengthOf(summaries.with)} of ${words}`,
    ]);
  }
  return { topics: table(["Set", "ROUGE-2", "`--without answers`", "Same summary", "Mean words"], rows) };
}
