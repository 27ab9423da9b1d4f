// Holds @mas/eval to NIST's official ROUGE scores and to sacreBLEU's TER edit counts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Measure, rouge, type Score, ter } from "../packages/tools/eval/src/index.js";
import { DATA } from "../scripts/data/corpora.js";
import { jsonLinesOf, tsvRowsOf } from "../scripts/data/lines.js";
import { reportClaims } from "./claims.js";

const TOLERANCE = 0.00001;
const MEASURES: readonly Measure[] = ["rouge1", "rouge2", "rougeL", "rougeSU4"];
const PARTS: Readonly<Record<string, keyof Score>> = { r: "recall", p: "precision", f: "f" };

const read = (...path: string[]): string => readFileSync(join(DATA, ...path), "utf8");

function checkRouge(): [fault: string, isRight: boolean][] {
  const corpus = join("corpora", "duc2007-update");
  const models = new Map(
    readdirSync(join(DATA, corpus, "models")).map((name) => [name, read(corpus, "models", name)]),
  );
  const [headings, ...rows] = tsvRowsOf(DATA, "scoring/nist-rouge-duc2007.tsv");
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
    return [`${peer} without ${leftOut}: ${wrong.join("; ")}`, wrong.length === 0];
  });
}

function checkTer(): [fault: string, isRight: boolean][] {
  type Pair = Record<"hypothesis" | "reference", string> & Record<"edits" | "referenceWords", number>;
  return jsonLinesOf<Pair>(DATA, "scoring/ter-pairs.jsonl").map((pair, at) => {
    const { edits, referenceWords } = ter(pair.hypothesis, pair.reference);
    const fault = `${edits} edits in ${referenceWords} words, not ${pair.edits} in ${pair.referenceWords}`;
    return [`TER pair ${at + 1}: ${fault}`, edits === pair.edits && referenceWords === pair.referenceWords];
  });
}

const [rows, pairs] = [checkRouge(), checkTer()];
console.log(`Checked ${rows.length} rows of NIST's ROUGE and ${pairs.length} TER pairs.`);
reportClaims([...rows, ...pairs]);
