// Prints random rewrites of left-out news for a blind reviewer, each with all the cuts that the trimmer offers.
// Usage: sample-cuts.ts [SEED]
import { trimmer } from "../packages/expert-trimming/src/index.js";
import { derive, printDerivation, seededRandom, shuffled } from "../packages/tree/src/index.js";
import { readBriefings } from "./data/deletions.js";
import { rememberingParser } from "./data/remembering-parser.js";

const SIZE = 400;

const parser = rememberingParser();
const texts = new Set(
  (await readBriefings()).leftOut.flatMap(({ sentences }) => sentences.map(({ text }) => text)),
);
let count = 0;
for (const text of shuffled([...texts], seededRandom(Number(process.argv[2] ?? 1)))) {
  const documents = [{ id: "source", text }];
  const sentences = await parser.parse(parser.split(documents));
  if (sentences.length > 1) continue;
  const forest = trimmer.create(null, { documents, sentences, query: [], known: [], words: 100 })(
    sentences[0],
    [],
  );
  if (!forest.nodes.some(({ kind }) => kind === "choice")) continue;
  // The last option of a choice has all its cuts.
  const rewrite = printDerivation(derive(forest, ({ options }) => options[options.length - 1]));
  console.log(`${++count}. SOURCE: ${text.replace(/\s+/g, " ")}\nREWRITE: ${rewrite.text}\n`);
  if (count === SIZE) break;
}
