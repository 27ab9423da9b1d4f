// Trains a model of @mas/read: where a statement ends, or what is a site's notice.
// Usage: train-readers.ts statements|notices
import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import manifest from "../packages/base/read/package.json" with { type: "json" };
import {
  gapFeatures,
  plainWord,
  sentenceFeatures,
  type Tags,
  tagsOf,
  type Weights,
} from "../packages/base/read/src/learned/features.js";
import { type StatementModel, statementStarts } from "../packages/base/read/src/learned/statements.js";
import { readClusters } from "../packages/base/read/src/node.js";
import { type Document, makeModelFile, seededRandom, shuffled } from "../packages/base/tree/src/index.js";
import { fitLogistic } from "../packages/running/experts/src/logistic.js";
import { DATA } from "./data/corpora.js";
import { save } from "./data/save.js";
import { ROOT } from "./workspace.js";

type Example = readonly [features: readonly string[], isPositive: boolean];

const [MEETINGS, NEWS] = ["genres/meetings.jsonl", "corpora/duc2006"];
const SETS = [
  "modern/outlets.jsonl",
  "genres/threads.jsonl",
  "genres/reviews.jsonl",
  "genres/abstracts.jsonl",
  MEETINGS,
];
const TREEBANKS = ["treebanks/masc.mrg", "treebanks/gum.mrg"];
/** Few gaps are likelier than not to be ends. Learning from only this share of the others evens the odds. */
const KEPT_GAPS = 0.25;
const TERMS =
  "NIST's DUC data, offered for research under NIST's agreement; MASC, CC BY 3.0 US; GUM, CC BY and CC BY-SA; BASIL (Fan et al., 2019), published for research; ConvoSumm (Fabbri et al., 2021), CC BY-SA 4.0; FewSum (Bražinskas et al., 2020) and QMSum (Zhong et al., 2021), MIT; SciTLDR (Cachola et al., 2020), Apache-2.0. The texts belong to their authors.";
/** Each invented sentence counts this often, against the many ordinary ones. */
const COPIES = 30;
const ORDINARY_PER_SET = 3000;

/** Logistic regression on the `size` commonest features. The feature "" is the bias. */
function trainLogistic(examples: readonly Example[], size: number, epochs: number, rate: number): Weights {
  const counts = new Map<string, number>();
  for (const [features] of examples)
    for (const name of features) counts.set(name, (counts.get(name) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, size);
  const { bias, weights } = fitLogistic(
    examples.map(([cues, isPositive]) => ({ cues, target: Number(isPositive) })),
    commonest.map(([name]) => name).filter((name) => name !== ""),
    { epochs, rate, decimals: 2, minWeight: rate / 2 },
  );
  return { "": bias, ...weights };
}

function saveModel(
  name: string,
  paths: readonly string[],
  model: unknown,
  scores: Record<string, number>,
): void {
  const trainedOn = paths.map((path) => parse(path).name);
  const file = makeModelFile({ name, version: manifest.version, trainedOn, terms: TERMS, scores, model });
  save(`packages/base/read/models/${name}.json`, `${JSON.stringify(file)}\n`);
  console.log(name, scores);
}

/** The sentences that captions would have to part: those of five words or more, without "um". */
function sentencesOf({ text }: Document): string[] {
  return text
    .split(/\n\n|(?<=[.!?]) (?=\p{Lu})/u)
    .map((sentence) => sentence.replace(/\b(?:u[hm]|mm)\b,? ?/gi, ""))
    .filter((sentence) => /[.!?]$/.test(sentence) && sentence.split(" ").length >= 5);
}

function runOn(document: Document): { words: string[]; starts: Set<number> } {
  const words: string[] = [];
  const starts = new Set<number>();
  for (const sentence of sentencesOf(document)) {
    starts.add(words.length);
    words.push(...sentence.split(" ").map(plainWord).filter(Boolean));
  }
  return { words, starts };
}

async function documentsIn(path: string): Promise<{ trained: Document[]; measured: Document[] }> {
  const [trained, measured]: Document[][] = [[], []];
  for await (const cluster of readClusters(join(DATA, path)))
    if (!("error" in cluster))
      (path === MEETINGS && cluster.id.startsWith("test-") ? measured : trained).push(...cluster.documents);
  return { trained, measured };
}

function commonestTags(): Tags {
  const counts = new Map<string, Map<string, number>>();
  for (const path of TREEBANKS) {
    for (const [, tag, written] of readFileSync(join(DATA, path), "utf8").matchAll(
      /\(([A-Z$]+) ([^()\s]+)\)/g,
    )) {
      const word = plainWord(written);
      for (const key of [word, ...(word.length > 6 ? [`-${word.slice(-2)}`] : [])]) {
        const tags = counts.get(key) ?? new Map<string, number>();
        counts.set(key, tags.set(tag, (tags.get(tag) ?? 0) + 1));
      }
    }
  }
  const commonest = [...counts].map(
    ([word, tags]) => [word, [...tags].sort((a, b) => b[1] - a[1])[0]] as const,
  );
  return Object.fromEntries(commonest.flatMap(([word, [tag, count]]) => (count > 1 ? [[word, tag]] : [])));
}

function scoresOn(
  name: string,
  documents: readonly Document[],
  model: StatementModel,
): Record<string, number> {
  const tests = documents.map(runOn);
  const cuts = tests.flatMap(({ words, starts }) =>
    statementStarts(words, model)
      .filter(Boolean)
      .map((at) => starts.has(at)),
  );
  const ends = tests.reduce((sum, { starts }) => sum + starts.size - 1, 0);
  const right = cuts.filter(Boolean).length;
  return { [`${name}Precision`]: right / cuts.length, [`${name}Recall`]: right / ends };
}

async function trainStatements(): Promise<void> {
  const random = seededRandom(1);
  const tags = commonestTags();
  const gaps: Example[] = [];
  for (const path of [...SETS, NEWS]) {
    for (const { words, starts } of (await documentsIn(path)).trained.map(runOn)) {
      // The meetings are long, and would outweigh all the rest.
      if (path === MEETINGS && random() > 1 / 3) continue;
      const tagged = tagsOf(words, tags);
      for (let at = 1; at < words.length; at++)
        if (starts.has(at) || random() < KEPT_GAPS)
          gaps.push([gapFeatures(words, tagged, at), starts.has(at)]);
    }
  }
  const model = { tags, weights: trainLogistic(gaps, 30_000, 2, 0.2) };
  saveModel("statements", [...SETS, NEWS, ...TREEBANKS], model, {
    ...scoresOn("meetings", (await documentsIn(MEETINGS)).measured, model),
    ...scoresOn("news", (await documentsIn("modern/web-news.jsonl")).trained, model),
  });
}

async function trainNotices(): Promise<void> {
  const sets = await Promise.all(SETS.map(documentsIn));
  const random = seededRandom(1);
  const lines = readFileSync(join(ROOT, "labels/notices.jsonl"), "utf8").trim().split("\n");
  const invented: { text: string; isNotice: boolean }[] = lines.map((line) => JSON.parse(line));
  const ordinary = sets.flatMap(({ trained }) =>
    shuffled(trained.flatMap(sentencesOf), random).slice(0, ORDINARY_PER_SET),
  );
  // Each copy lacks half of its features, so that no one word or pair can explain a sentence.
  const copies = (text: string, isNotice: boolean, count: number): Example[] =>
    Array.from({ length: count }, () => [
      sentenceFeatures(text).filter((name) => name === "" || random() < 0.5),
      isNotice,
    ]);
  const examples = [
    ...invented.flatMap(({ text, isNotice }) => copies(text, isNotice, COPIES)),
    ...ordinary.flatMap((text) => copies(text, false, 1)),
  ];
  saveModel("notices", SETS, trainLogistic(examples, 12_000, 2, 0.15), {
    invented: invented.length,
    ordinary: ordinary.length,
  });
}

const [name] = process.argv.slice(2);
if (name !== "statements" && name !== "notices") throw new Error("Give `statements` or `notices`.");
await (name === "statements" ? trainStatements() : trainNotices());
