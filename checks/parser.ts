// Holds the bundled parser to its accuracy, and its confidence to its meaning, on trees that it never saw.
import { join } from "node:path";
import { percent, readGold, score } from "../packages/base/parser/scripts/scoring.js";
import { sentencesFromTokens } from "../packages/base/parser/src/index.js";
import { loadParser } from "../packages/base/parser/src/node.js";
import { mean } from "../packages/tools/eval/src/statistics.js";
import { DATA } from "../scripts/data/corpora.js";

const LEAST_F1 = 0.85;
const LEAST_TAGS = 0.96;
const GREATEST_BIAS = 0.05;

const gold = readGold(join(DATA, "treebanks", "news-dev.mrg"));
const parsed = await (await loadParser()).parse(sentencesFromTokens(gold.map(({ words }) => words)));
const { f1, tags } = score(gold, parsed);
const errors = parsed.map((sentence, at) => sentence.confidence - score([gold[at]], [sentence]).f1);
const bias = Math.abs(mean(errors));

console.log(`Bracket F1 on ${gold.length} sentences: ${percent(f1)} (at least ${percent(LEAST_F1)})`);
console.log(`Tags: ${percent(tags)}% (at least ${percent(LEAST_TAGS)}%)`);
console.log(`Mean confidence is ${percent(bias)} points from mean F1 (at most ${percent(GREATEST_BIAS)})`);
if (!(f1 >= LEAST_F1 && tags >= LEAST_TAGS && bias <= GREATEST_BIAS)) process.exitCode = 1;
