// Trains a model of @mas/read: where a statement ends, or what is a site's notice.
// Usage: train-readers.ts statements|notices
import { parse } from "node:path";
import {
  gapFeatures,
  plainWord,
  sentenceFeatures,
  type Tags,
  tagsOf,
  type Weights,
} from "../packages/base/read/src/learned/features.js";
import { type StatementModel, statementStarts } from "../packages/base/read/src/learned/statements.js";
import { type Document, seededRandom, shuffled, tally } from "../packages/base/tree/src/index.js";
import { fitLogistic } from "../packages/running/experts/src/logistic.js";
import { clustersIn, DATA } from "./data/corpora.js";
import { jsonLinesOf, linesOf } from "./data/lines.js";
import { saveModel } from "./data/save.js";

type Example = readonly [features: readonly string[], isPositive: boolean];

const [MEETINGS, NEWS] = ["genres/meetings.jsonl", "corpora/duc2006"];
const GENRES = ["threads", "reviews", "abstracts"].map((name) => `genres/${name}.jsonl`);
const SETS = ["modern/outlets.jsonl", ...GENRES, MEETINGS];
const TREEBANKS = ["treebanks/masc.mrg", "treebanks/gum.mrg"];
/** Few gaps are likelier than not to be ends. Learning from only this share of the others evens the odds. */
const KEPT_GAPS = 0.25;
const TERMS =
  "NIST's DUC data, offered for research under NIST's agreement; MASC, CC BY 3.0 US; GUM, CC BY and CC BY-SA; BASIL (Fan et al., 2019), published for research; ConvoSumm (Fabbri et al., 2021), CC BY-SA 4.0; FewSum (Bražinskas et al., 2020) and QMSum (Zhong et al., 2021), MIT; SciTLDR (Cachola et al., 2020), Apache-2.0. The texts belong to their authors.";
/** Each invented sentence counts this often, against the many ordinary ones. */
const COPIES = 30;
const ORDINARY_PER_SET = 3000;

function commonestFirst(items: readonly string[]): [item: string, count: number][] {
  return [...tally(items)].sort((a, b) => b[1] - a[1]);
}

/** Logistic regression on the `size` commonest features. The feature "" is the bias. */
function trainLogistic(examples: readonly Example[], size: number, epochs: number, rate: number): Weights {
  const commonest = commonestFirst(examples.flatMap(([features]) => features)).slice(0, size);
  const { bias, weights } = fitLogistic(
    examples.map(([cues, isPositive]) => ({ cues, target: Number(isPositive) })),
    commonest.map(([name]) => name).filter((name) => name !== ""),
    { epochs, rate, decimals: 2, minWeight: rate / 2 },
  );
  return { "": bias, ...weights };
}

function ship(name: string, paths: string[], model: unknown, scores: Record<string, number>): void {
  saveModel("read", { name, trainedOn: paths.map((path) => parse(path).name), terms: TERMS, scores, model });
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

/** The meetings that QMSum keeps for testing are measured on, and not trained on. */
async function documentsIn(path: string, areForTesting = false): Promise<Document[]> {
  return (await clustersIn(path))
    .filter(({ id }) => (path === MEETINGS && id.startsWith("test-")) === areForTesting)
    .flatMap(({ documents }) => documents);
}

function commonestTags(): Tags {
  const seen = new Map<string, string[]>();
  const trees = TREEBANKS.flatMap((path) => linesOf(DATA, path)).join("\n");
  for (const [, tag, written] of trees.matchAll(/\(([A-Z$]+) ([^()\s]+)\)/g)) {
    const word = plainWord(written);
    for (const key of [word, ...(word.length > 6 ? [`-${word.slice(-2)}`] : [])]) {
      if (!seen.has(key)) seen.set(key, []);
      seen.get(key)?.push(tag);
    }
  }
  const commonest = [...seen].map(([word, tags]) => [word, ...commonestFirst(tags)[0]] as const);
  return Object.fromEntries(commonest.flatMap(([word, tag, count]) => (count > 1 ? [[word, tag]] : [])));
}

function scoresOn(name: string, documents: Document[], model: StatementModel): Record<string, number> {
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
    for (const { words, starts } of (await documentsIn(path)).map(runOn)) {
      // The meetings are long, and would outweigh all the rest.
      if (path === MEETINGS && random() > 1 / 3) continue;
      const tagged = tagsOf(words, tags);
      for (let at = 1; at < words.length; at++)
        if (starts.has(at) || random() < KEPT_GAPS)
          gaps.push([gapFeatures(words, tagged, at), starts.has(at)]);
    }
  }
  const model = { tags, weights: trainLogistic(gaps, 30_000, 2, 0.2) };
  ship("statements", [...SETS, NEWS, ...TREEBANKS], model, {
    ...scoresOn("meetings", await documentsIn(MEETINGS, true), model),
    ...scoresOn("news", await documentsIn("modern/web-news.jsonl"), model),
  });
}

async function trainNotices(): Promise<void> {
  const sets = await Promise.all(SETS.map((path) => documentsIn(path)));
  const random = seededRandom(1);
  const invented = jsonLinesOf<{ text: string; isNotice: boolean }>("labels/notices.jsonl");
  const ordinary = sets.flatMap((set) =>
    shuffled(set.flatMap(sentencesOf), random).slice(0, ORDINARY_PER_SET),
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
  const scores = { invented: invented.length, ordinary: ordinary.length };
  ship("notices", SETS, trainLogistic(examples, 12_000, 2, 0.15), scores);
}

const [name] = process.argv.slice(2);
if (name !== "statements" && name !== "notices") throw new Error("Give `statements` or `notices`.");
await (name === "statements" ? trainStatements() : trainNotices());
