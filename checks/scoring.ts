// Holds @mas/eval to NIST's official ROUGE scores and to sacreBLEU's TER edit counts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Measure, rouge, type Score, ter } from "../packages/tools/eval/src/index.js";
import { DATA } from "../scripts/data/corpora.js";

const TOLERANCE = 0.00001;
const MEASURES: readonly Measure[] = ["rouge1", "rouge2", "rougeL", "rougeSU4"];
const PARTS: Readonly<Record<string, keyof Score>> = { r: "recall", p: "precision", f: "f" };

const read = (...path: string[]): string => readFileSync(join(DATA, ...path), "utf8");
const linesOf = (name: string): string[] => read("scoring", name).trimEnd().split("\n");

/** For each row, what is wrong with it, if anything. */
function checkRouge(): (string | undefined)[] {
  const corpus = join("corpora", "duc2007-update");
  const models = new Map(
    readdirSync(join(DATA, corpus, "models")).map((name) => [name, read(corpus, "models", name)]),
  );
  const [headings, ...rows] = linesOf("nist-rouge-duc2007.tsv").map((line) => line.split("\t"));
  return rows.map(([peer, leftOut, ...expected]) => {
    const cluster = peer.slice(0, peer.indexOf(".") + 1);
    const references = [...models].flatMap(([name, text]) =>
      name.startsWith(cluster) && name !== leftOut ? [text] : [],
    );
    const scores = rouge(read(corpus, "peers", peer), references, { measures: MEASURES });
    const wrong = headings.slice(2).flatMap((heading, at) => {
      const [measure, part] = heading.split("_");
      const found = scores[measure as Measure][PARTS[part]];
      return Math.abs(found - Number(expected[at])) <= TOLERANCE
        ? []
        : [`${heading} is ${found}, not ${expected[at]}`];
    });
    return wrong.length > 0 ? `${peer} without ${leftOut}: ${wrong.join("; ")}` : undefined;
  });
}

function checkTer(): (string | undefined)[] {
  return linesOf("ter-pairs.jsonl").map((line, at) => {
    const pair = JSON.parse(line);
    const { edits, referenceWords } = ter(pair.hypothesis, pair.reference);
    if (edits === pair.edits && referenceWords === pair.referenceWords) return undefined;
    return `TER pair ${at + 1}: ${edits} edits in ${referenceWords} words, not ${pair.edits} in ${pair.referenceWords}`;
  });
}

const [rows, pairs] = [checkRouge(), checkTer()];
const failures = [...rows, ...pairs].filter((failure) => failure !== undefined);
for (const failure of failures) console.log(`FAIL ${failure}`);
console.log(`Checked ${rows.length} rows of NIST's ROUGE and ${pairs.length} TER pairs.`);
console.log(`${rows.length + pairs.length - failures.length} passed, ${failures.length} failed`);
if (failures.length > 0) process.exitCode = 1;
