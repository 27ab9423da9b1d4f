// Prints random rewrites of left-out news for a blind reviewer, each with all the cuts that may be made freely.
// Usage: sample-cuts.ts [EARLIER…]. The sentences of earlier samples are passed over, so that mending can be judged afresh.
import { readFileSync } from "node:fs";
import {
  derive,
  type ForestNode,
  printDerivation,
  seededRandom,
  shuffled,
} from "../packages/base/tree/src/index.js";
import trimming, { trimmer } from "../packages/default/expert-trimming/src/index.js";
import { clustersIn } from "./data/corpora.js";
import { leftOutSides } from "./data/left-out.js";
import { rememberingParser } from "./data/remembering-parser.js";

const SIZE = 400;

const parser = rememberingParser();
const clusters = [...(await clustersIn("corpora/tac2010")), ...(await leftOutSides())];
const choices = clusters.flatMap(({ documents }) => {
  const reading = { documents, sentences: parser.split(documents), query: [], known: [], words: 100 };
  const expand = trimmer.create(null, reading);
  return reading.sentences.map((sentence) => ({ sentence, reading, expand }));
});

const earlier = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
let seen = earlier.join("");
let count = 0;
for (const { sentence, reading, expand } of shuffled(choices, seededRandom(1))) {
  const forest = expand((await parser.parse([sentence]))[0], []);
  const source = sentence.text.replace(/\s+/g, " ");
  const { constraints = [] } = trimming.advise?.({ ...reading, forests: [forest] }, null) ?? {};
  const isFree = (node: ForestNode): boolean =>
    !constraints.some((ban) => ban.kind === "ban" && ban.node === node);
  const hasFreeCut = forest.nodes.some((node) => node.kind === "phrase" && node.rewrite && isFree(node));
  if (!hasFreeCut || seen.includes(source)) continue;
  seen += source;
  // A later option has more cuts.
  const rewrite = printDerivation(derive(forest, ({ options }) => options.findLast(isFree) ?? options[0]));
  console.log(`${++count}. SOURCE: ${source}\nREWRITE: ${rewrite.text}\n`);
  if (count === SIZE) break;
}
