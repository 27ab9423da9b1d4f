// Reads saved news pages, and scores their text as Scrapinghub's article extraction benchmark does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { readDocuments } from "../packages/base/read/src/index.js";
import { tally } from "../packages/base/tree/src/index.js";
import { mean } from "../packages/tools/eval/src/statistics.js";
import { DATA } from "../scripts/data/corpora.js";
import { reportClaims } from "./claims.js";

/** The best that the benchmark has published. */
const LEAST_F1 = 0.97;
const RUN = 4;

function runsIn(text: string): Map<string, number> {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const length = Math.max(1, words.length - RUN + 1);
  return tally(Array.from({ length }, (_, at) => words.slice(at, at + RUN).join(" ")));
}

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, number) => total + number, 0);

const folder = join(DATA, "pages");
const expected: Record<string, { url: string; text: string }> = JSON.parse(
  readFileSync(join(folder, "expected.json"), "utf8"),
);
const pages = [];
for (const [id, { url, text }] of Object.entries(expected)) {
  const bytes = gunzipSync(readFileSync(join(folder, `${id}.html.gz`)));
  const [document] = await readDocuments({ name: `${id}.html`, bytes });
  const [found, wanted] = [runsIn(document.text), runsIn(text)];
  const shared = sum([...found].map(([run, count]) => Math.min(count, wanted.get(run) ?? 0)));
  const [precision, recall] = [found, wanted].map((runs) => shared / sum(runs.values()));
  pages.push({ ...document, precision, recall, fetchedFrom: url });
}

const precision = mean(pages.map((page) => page.precision));
const recall = mean(pages.map((page) => page.recall));
const f1 = (2 * precision * recall) / (precision + recall);
const [linked, dated, named, same] = [
  pages.filter(({ url }) => url),
  pages.filter(({ date }) => date),
  pages.filter(({ source }) => source),
  pages.filter(({ url, fetchedFrom }) => url === fetchedFrom),
].map(({ length }) => length);
console.log(
  `${pages.length} pages: F1 ${f1.toFixed(3)}, precision ${precision.toFixed(3)}, recall ${recall.toFixed(3)}`,
);
console.log(
  `${linked} have a link (${same} the one they were fetched from), ${dated} a date, and ${named} an outlet`,
);
reportClaims([
  [`the F1 is at least ${LEAST_F1}`, f1 >= LEAST_F1],
  ["every page has a link", linked === pages.length],
  ["every page has a date", dated === pages.length],
]);
