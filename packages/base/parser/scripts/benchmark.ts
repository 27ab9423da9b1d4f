// Prints F1, tag accuracy and speed on gold trees, from their tokens alone.
// Usage: benchmark.ts TREES [--model FILE] [--stanford] [--server URL]
// --stanford adds CoreNLP's parsers, and needs Java and Maven. --server adds a running CoreNLP server.

import { statSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Sentence } from "@mas/tree";
import { mean } from "d3-array";
import { coreNlpParser } from "../src/corenlp.js";
import { modelUrl, sentencesFromTokens } from "../src/index.js";
import { loadParser } from "../src/node.js";
import { readTreebank, stripTree } from "../src/treebank.js";
import { percent, readGold, score } from "./scoring.js";
import { parseWithStanford, STANFORD_PARSERS } from "./stanford.js";

/** The trees are parsed this many times, so that the compilers' warming up weighs little. */
const ROUNDS = 5;
/** Confidence from each of these up to the next makes a band. */
const BAND_FLOORS = [0, 0.7, 0.8, 0.9, 0.95];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { model: { type: "string" }, stanford: { type: "boolean" }, server: { type: "string" } },
});
if (positionals.length !== 1)
  throw new Error("Usage: benchmark.ts TREES [--model FILE] [--stanford] [--server URL]");
const gold = readGold(positionals[0]);
const sentences = sentencesFromTokens(gold.map(({ words }) => words));
const rounds = Array.from({ length: ROUNDS }, () => sentences);

/** All threads count, the compiler's and the garbage collector's too. */
async function timed<Result>(work: () => Promise<Result>): Promise<[Result, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

function printRow(name: string, guesses: readonly Pick<Sentence, "tree">[], ...times: (number | "")[]): void {
  const { f1, tags } = score(gold, guesses);
  const cells = [name, percent(f1), percent(tags), ...times.map((time) => time && Math.round(time))];
  console.log(`| ${cells.join(" | ")} |`);
}

const model = values.model ?? modelUrl;
const [parser, loadSeconds] = await timed(async () => {
  const loaded = await loadParser(model);
  await loaded.parse(sentencesFromTokens([["Ready", "."]]));
  return loaded;
});
const [parsed, firstSeconds] = await timed(() => parser.parse(sentences));
const [, laterSeconds] = await timed(async () => {
  // A new parser remembers no words from the round before.
  for (const round of rounds.slice(1)) await (await loadParser(model)).parse(round);
});

console.log(`${gold.length} sentences; ${cpus()[0].model}; Node ${process.version}; all times are CPU time.`);
console.log(
  `The model has ${(statSync(model).size / 1e6).toFixed(1)} MB. The first round ran at ${Math.round(gold.length / firstSeconds)} sentences a second.\n`,
);
console.log("| Parser | Bracket F1 | Tags, % | Sentences a second | Load, ms |\n|---|--:|--:|--:|--:|");
printRow("`@mas/parser`", parsed, (ROUNDS * gold.length) / (firstSeconds + laterSeconds), 1000 * loadSeconds);
for (const [name, file] of values.stanford ? Object.entries(STANFORD_PARSERS) : []) {
  // One round of the PCFG parser takes long enough.
  const input = (file === STANFORD_PARSERS.PCFG ? sentences : rounds.flat()).map(({ tokens }) => tokens);
  const run = parseWithStanford(file, input);
  const trees = readTreebank(name, run.trees).flatMap((tree) => stripTree(tree) ?? []);
  printRow(`CoreNLP ${name}`, trees, input.length / run.parseSeconds, 1000 * run.loadSeconds);
}
if (values.server) printRow(values.server, await coreNlpParser(values.server).parse(sentences), "", "");

console.log(
  "\n| Confidence from | Sentences | Mean confidence, % | Mean F1 | Wholly right, % |\n|--:|--:|--:|--:|--:|",
);
const results = parsed.map((each, at) => ({ confidence: each.confidence, f1: score([gold[at]], [each]).f1 }));
for (const floor of BAND_FLOORS) {
  const band = results.filter(
    ({ confidence }) => BAND_FLOORS.findLast((least) => confidence >= least) === floor,
  );
  const means = [
    mean(band, (each) => each.confidence),
    mean(band, ({ f1 }) => f1),
    mean(band, ({ f1 }) => +(f1 === 1)),
  ];
  if (band.length > 0)
    console.log(`| ${[floor, band.length, ...(means as number[]).map(percent)].join(" | ")} |`);
}
