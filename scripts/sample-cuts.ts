// Prints random rewrites of left-out news for a blind reviewer, each with all the cuts that the trimmer offers.
// Usage: sample-cuts.ts [EARLIER…]. The sentences of earlier samples are passed over, so that mending can be judged afresh.
import { readFileSync } from "node:fs";
import { trimmer } from "../packages/expert-trimming/src/index.js";
import { derive, printDerivation, seededRandom, shuffled } from "../packages/tree/src/index.js";
import { clustersIn, LEFT_OUT_SIDES } from "./data/left-out.js";
import { rememberingParser } from "./data/remembering-parser.js";

const SIZE = 400;
/** Summaries seldom draw on a later sentence of an article. */
const SENTENCES_AN_ARTICLE = 20;

const parser = rememberingParser();
const sides = (await clustersIn("modern/events.jsonl")).filter(({ id }) => LEFT_OUT_SIDES.includes(id));
const choices = [...(await clustersIn("corpora/tac2010")), ...sides].flatMap(({ documents }) => {
  const reading = { documents, sentences: parser.split(documents), query: [], known: [], words: 100 };
  const expand = trimmer.create(null, reading);
  return reading.sentences
    .filter(({ index }) => index < SENTENCES_AN_ARTICLE)
    .map((sentence) => ({ sentence, expand }));
});

let seen = process.argv
  .slice(2)
  .map((path) => readFileSync(path, "utf8"))
  .join("");
let count = 0;
for (const { sentence, expand } of shuffled(choices, seededRandom(1))) {
  const forest = expand((await parser.parse([sentence]))[0], []);
  const source = sentence.text.replace(/\s+/g, " ");
  if (!forest.nodes.some(({ kind }) => kind === "choice") || seen.includes(source)) continue;
  seen += source;
  // The last option of a choice has all its cuts.
  const rewrite = printDerivation(derive(forest, ({ options }) => options[options.length - 1]));
  console.log(`${++count}. SOURCE: ${source}\nREWRITE: ${rewrite.text}\n`);
  if (count === SIZE) break;
}
