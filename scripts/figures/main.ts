// Measures everything again and rewrites the figures in the docs. Usage: npm run figures [-- SECTION…]
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { DATA } from "../data/corpora.js";
import { ROOT } from "../workspace.js";
import { type Blocks, fill } from "./blocks.js";
import { defaultFigures } from "./default.js";
import { learnedFigures } from "./learned.js";
import { maIlpFigures } from "./ma-ilp.js";
import { ness2Figures } from "./ness2.js";
import { passageFigures, questionFigures, topicFigures } from "./questions.js";

const PARSER_BENCHMARK = "packages/base/parser/scripts/benchmark.ts";

/** A timed benchmark gets a process of its own, and prints Markdown. */
function printedBy(script: string, ...args: string[]): string {
  return execFileSync(process.execPath, [...process.execArgv, script, ...args], {
    cwd: ROOT,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

function firstCluster(): string {
  const docs = join(DATA, "corpora/tac2010/docs");
  return join(docs, readdirSync(docs).sort()[0]);
}

const SECTIONS: Readonly<Record<string, () => Promise<Blocks> | Blocks>> = {
  learned: learnedFigures,
  "ma-ilp": maIlpFigures,
  ness2: ness2Figures,
  default: defaultFigures,
  questions: questionFigures,
  passages: passageFigures,
  topics: topicFigures,
  parser: () => ({ parser: printedBy(PARSER_BENCHMARK, join(DATA, "treebanks/news-dev.mrg"), "--stanford") }),
  speed: () => {
    const { PYTHON = "python3", MAS_BASELINE = "" } = process.env;
    const trials = ["cold", "batch", "brief", "large"];
    return { speed: printedBy("bench/main.ts", ...trials, "--python", PYTHON, "--baseline", MAS_BASELINE) };
  },
  web: () => ({ web: printedBy("apps/web/browser/bench.ts", firstCluster()) }),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown)
  throw new Error(`There is no section "${unknown}". Choose from ${Object.keys(SECTIONS).join(", ")}.`);
for (const name of names) {
  for (const [block, markdown] of Object.entries(await SECTIONS[name]())) {
    console.log(`${block}\n\n${markdown}\n`);
    fill(block, markdown);
  }
}
