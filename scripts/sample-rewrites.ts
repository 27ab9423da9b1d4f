// Prints 200 random rewrites for a reviewer. Usage: sample-rewrites.ts PART|CORPUS|sides [WORDS] [METHOD].
// The 3 parts share no cluster, so a round of mending can be judged on text that it did not see.

import { seededRandom, shuffled } from "../packages/base/tree/src/index.js";
import { type Method, summarize } from "../packages/running/summarize/src/index.js";
import { CORPORA, loadCorpora } from "./data/corpora.js";
import { leftOutSides } from "./data/left-out.js";
import { rememberingParser } from "./data/remembering-parser.js";

const [SIZE, PARTS] = [200, 3];

const [set, budget = "250", method] = process.argv.slice(2);
const corpus = CORPORA.find((name) => name === set);
const isWhole = corpus !== undefined || set === "sides";
const [part, words] = [isWhole ? 1 : Number(set), Number(budget)];
if (!(part >= 1 && part <= PARTS)) throw new Error(`Give a part, from 1 to ${PARTS}, a corpus, or "sides".`);
const parser = rememberingParser();
const all = await (set === "sides" ? leftOutSides() : loadCorpora(corpus ? [corpus] : CORPORA));
const clusters = all.filter((_, at) => isWhole || at % PARTS === part - 1);
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const rewrites: string[] = [];
for (const { documents, query, known } of clusters) {
  const { sentences } = await summarize(documents, { parser, query, known, words, method: method as Method });
  for (const { text, source } of sentences) {
    if (lettersOf(text) === lettersOf(source.text)) continue;
    const { date } = documents.find(({ id }) => id === source.document) ?? {};
    rewrites.push(`published ${date}\nSOURCE: ${source.text}\nREWRITE: ${text}\n`);
  }
}
const sample = shuffled(rewrites, seededRandom(part * words)).slice(0, SIZE);
console.log(sample.map((rewrite, at) => `${at + 1}. ${rewrite}`).join("\n"));
