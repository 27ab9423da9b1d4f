// Reads each awkward input at two sizes, and fails if the time grows much faster than the size.
// Usage: tsx --conditions=mas-source bench/reading.ts [the larger size in MB, by default 1] [a pattern that picks inputs by name]
import { readDocuments } from "../packages/base/read/src/index.js";
import { wordFile } from "../packages/base/read/src/word.fixture.js";
import { MasError } from "../packages/base/tree/src/index.js";

const GROWTH = 8;
/** Linear work gives 8, and quadratic work 64. */
const MOST_RATIO = 24;
/** Times below this are mostly noise. */
const FLOOR_MS = 15;
const SENTENCE = "The ferry that serves the island has been in the yard since the end of March.";

type Input = readonly [name: string, before: string, repeated: string, after?: string];

const INPUTS: readonly Input[] = [
  ["no-full-stop.txt", "", "the ferry sails and "],
  ["one-word.txt", "", "a"],
  ["spaces.txt", "a", " ", "b"],
  ["blank-lines.txt", "a", "\n", "b"],
  ["hyphens.txt", "", "the con-\n"],
  ["pages.txt", "", `Courier\n${SENTENCE}\n\f`],
  ["capitals.txt", "", `BY ${"A".repeat(60)} 1\n\n`],
  ["wire.txt", "``Yes,'' ", "(the _ `` ((begin "],
  ["prose.md", "", `${SENTENCE}\n\n`],
  ["brackets.md", "", "[the *a _b ![<"],
  ["prose.html", "", `<p>${SENTENCE}</p>\n`],
  ["nested.html", "", "<div>the "],
  ["ladders.html", "", `${"<div>".repeat(200)}${SENTENCE}${"</div>".repeat(200)}`],
  ["open-tags.html", "<p>a", "<body the "],
  ["one-paragraph.html", "<p>", "the ferry  sails and ", "</p>"],
  ["breaks.html", "<p>", `${SENTENCE}<br>`],
  ["records.jsonl", "", `{"id": "a", "date": "2021-03-18", "text": "${SENTENCE}"}\n`],
  ["nested.json", "", "["],
  ["rows.csv", "date,text\n", `18/03/2021,${SENTENCE}\n`],
  ["columns.csv", "text", ",a", `\n${SENTENCE}`],
  ["items.rss", "<rss>", `<item><description>${SENTENCE}</description></item>`, "</rss>"],
  ["articles.sgml", "", `<DOC><TEXT>${SENTENCE}</TEXT></DOC>\n`],
  ["open-tags.sgml", "<DOC><TEXT>", "<text the <a &", "</TEXT></DOC>"],
  ["paragraphs.docx", "", `<w:p><w:r><w:t>${SENTENCE}</w:t></w:r></w:p>`],
];

async function millisecondsFor([name, before, repeated, after = ""]: Input, size: number): Promise<number> {
  const text = before + repeated.repeat(size / repeated.length) + after;
  const bytes: Uint8Array = name.endsWith(".docx") ? wordFile(text) : new TextEncoder().encode(text);
  const start = process.cpuUsage();
  await readDocuments({ name, bytes }).catch((error) => {
    if (!(error instanceof MasError)) throw error;
  });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const size = Number(process.argv[2] ?? 1) * 1_000_000;
const inputs = INPUTS.filter(([name]) => new RegExp(process.argv[3] ?? "").test(name));
let failed = 0;
for (const input of inputs) {
  await millisecondsFor(input, size / GROWTH / GROWTH);
  const small = await millisecondsFor(input, size / GROWTH);
  const large = await millisecondsFor(input, size);
  const ratio = large / Math.max(small, FLOOR_MS);
  if (ratio > MOST_RATIO) failed++;
  const verdict = ratio > MOST_RATIO ? "FAIL" : "ok  ";
  console.log(`${verdict} ${input[0].padEnd(20)} ${large.toFixed(0).padStart(6)} ms, ×${ratio.toFixed(1)}`);
}
console.log(`${inputs.length - failed} passed, ${failed} failed`);
if (failed > 0) process.exitCode = 1;
