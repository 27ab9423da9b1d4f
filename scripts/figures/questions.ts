import { join } from "node:path";
import { splitSentences } from "../../packages/base/parser/src/index.js";
import { readQuestions } from "../../packages/base/read/src/node.js";
import type { Summary } from "../../packages/base/tree/src/index.js";
import { passages, summarize } from "../../packages/running/summarize/src/index.js";
import { DATA, loadCorpus } from "../data/corpora.js";
import { rememberingParser } from "../data/remembering-parser.js";
import { type Blocks, percent, table } from "./blocks.js";
import { bm25Passages } from "./bm25.js";
import { contest, updatesOf } from "./runs.js";

const TOPICS = [
  { corpus: "tac2010", title: "TAC 2010, with its titles", words: 100 },
  { corpus: "duc2006", title: "DUC 2006, with its questions", words: 250 },
  { corpus: "duc2007-update", title: "DUC 2007 updates, B and C", words: 100 },
] as const;

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const share = (flags: readonly boolean[]): string => `${percent(mean(flags.map(Number)), 1)}%`;
const lengthOf = (summaries: readonly Summary[]): string =>
  mean(summaries.map(({ words }) => words)).toFixed(0);

/** As printed, or with the edits undone: an answer may name a weekday, which is printed as its date. */
function says(answer: RegExp, sentences: Summary["sentences"], { documents }: Summary): boolean {
  const unedited = sentences.flatMap(({ source, kept, edits }) => {
    const text = documents.find(({ id }) => id === source.document)?.text ?? "";
    const spans = [...kept, ...edits.map(({ span }) => span)].sort((a, b) => a[0] - b[0]);
    return spans.map((span) => text.slice(...span));
  });
  return [sentences.map(({ text }) => text), unedited].some((pieces) =>
    answer.test(pieces.join(" ").replace(/\s+/g, " ")),
  );
}

/** Everyday questions on tac2010, with 50 words for each answer. */
export async function questionFigures(): Promise<Blocks> {
  const parser = rememberingParser();
  const documents = new Map((await loadCorpus("tac2010")).map(({ id, documents }) => [id, documents]));
  const answerable: { answer: RegExp; summary: Summary }[] = [];
  const unanswerable: Summary[] = [];
  for (const { cluster, question, answer } of await readQuestions(join(DATA, "reading/questions.jsonl"))) {
    const summary = await summarize(documents.get(cluster) ?? [], { parser, query: question, words: 50 });
    if (answer) answerable.push({ answer, summary });
    else unanswerable.push(summary);
  }
  const answeredIn = (count: number): string =>
    share(answerable.map(({ answer, summary }) => says(answer, summary.sentences.slice(0, count), summary)));
  const flagged = (summaries: readonly Summary[]): string =>
    share(summaries.map(({ answered }) => !answered));
  const answers = answerable.map(({ summary }) => summary);
  return {
    questions: table(
      ["Questions", "Count", "Has the answer", "Opens with it", "`answered: false`", "Mean words"],
      [
        [
          "Answerable",
          answers.length,
          answeredIn(Infinity),
          answeredIn(1),
          flagged(answers),
          lengthOf(answers),
        ],
        ["Unanswerable", unanswerable.length, "–", "–", flagged(unanswerable), lengthOf(unanswerable)],
      ],
    ),
  };
}

/** How often the passages for each answerable question hold its answer. */
export async function passageFigures(): Promise<Blocks> {
  const clusters = new Map((await loadCorpus("tac2010")).map(({ id, documents }) => [id, documents]));
  const questions = await readQuestions(join(DATA, "reading/questions.jsonl"));
  const rows: (string | number)[][] = [];
  for (const words of [100, 300]) {
    const [ours, baseline, results]: [boolean[], boolean[], Summary[]] = [[], [], []];
    for (const { cluster, question: query, answer } of questions) {
      if (!answer) continue;
      const documents = clusters.get(cluster) ?? [];
      const found = await passages(documents, { query, words });
      results.push(found);
      ours.push(says(answer, found.sentences, found));
      baseline.push(answer.test(bm25Passages(splitSentences(documents), query, words).replace(/\s+/g, " ")));
    }
    rows.push([words, share(ours), share(baseline), lengthOf(results)]);
  }
  return { passages: table(["Budget", "`mas passages`", "BM25", "Mean words"], rows) };
}

/** What the `answers` expert does to the summary of a broad topic. */
export async function topicFigures(): Promise<Blocks> {
  const parser = rememberingParser();
  const rows: (string | number)[][] = [];
  for (const { corpus, title, words } of TOPICS) {
    const all = await loadCorpus(corpus);
    const clusters = corpus === "duc2007-update" ? updatesOf(all) : all;
    const variants = { with: { words }, without: { words, without: ["answers"] } };
    const { runs, summaries } = await contest(clusters, variants, parser, words);
    rows.push([
      title,
      ...runs.map(({ rouge2 }) => percent(rouge2.recall)),
      `${summaries.with.filter(({ text }, at) => text === summaries.without[at].text).length} of ${clusters.length}`,
      `${lengthOf(summaries.with)} of ${words}`,
    ]);
  }
  return { topics: table(["Set", "ROUGE-2", "`--without answers`", "Same summary", "Mean words"], rows) };
}
