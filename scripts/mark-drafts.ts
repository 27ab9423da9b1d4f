// A round of marking for the judge. docs/labels.md has the method and the reviewer's guide.
//   mark-drafts.ts pack FOLDER SEED COUNT WORDS…  writes FOLDER/drafts.md for a reviewer, and FOLDER.key.json
//   mark-drafts.ts add FOLDER…                    adds each FOLDER/marks.tsv to labels/marks.jsonl
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readLabels } from "../packages/base/read/src/node.js";
import { type Document, type SummaryDraft, seededRandom, shuffled } from "../packages/base/tree/src/index.js";
import { summarize } from "../packages/running/summarize/src/index.js";
import { DATA } from "./data/corpora.js";
import { editedClusters, OWN_MARKS, type Sitting } from "./data/editing.js";
import { jsonLinesOf, tsvRowsOf } from "./data/lines.js";
import { rememberingParser } from "./data/remembering-parser.js";
import { save } from "./data/save.js";

type Lines = Sitting["drafts"][number]["lines"];
type Key = (Omit<Sitting, "drafts"> & { readonly drafts: readonly Lines[] })[];

const LETTERS = "ABCDEFGH";
const ownSittings = jsonLinesOf<Sitting>(OWN_MARKS);

/** The runs of the source's words that the printed sentence lacks: a word is kept if it still has one of its neighbours. */
function lineOf(
  { text, source }: SummaryDraft["sentences"][number],
  documents: readonly Document[],
): Lines[number] {
  const { document, start, end } = source;
  const wordsOf = (whole: string): RegExpExecArray[] => [...whole.toLowerCase().matchAll(/[\p{L}\p{N}]+/gu)];
  const printed = wordsOf(text).map(([word]) => word);
  const words = wordsOf((documents.find(({ id }) => id === document) as Document).text.slice(start, end));
  const pairs = new Set(printed.map((word, at) => `${word} ${printed[at + 1]}`));
  const isKept = (at: number): boolean =>
    [at - 1, at].some((left) => pairs.has(`${words[left]?.[0]} ${words[left + 1]?.[0]}`));
  const cuts: [number, number][] = [];
  for (const [at, { index }] of words.entries()) {
    if (isKept(at)) continue;
    if (at === 0 || isKept(at - 1)) cuts.push([start + index, 0]);
    cuts[cuts.length - 1][1] = start + (words[at + 1]?.index ?? end - start);
  }
  return [document, [start, end], ...cuts];
}

function pageOf(lines: SummaryDraft["sentences"]): string {
  return lines.map(({ text }, at) => `(${at + 1}) ${text}`).join(" ");
}

/** The judge's best drafts of the clusters that were marked least often. The clusters take the budgets in turn. */
async function pack(folder: string, seed: number, count: number, budgets: readonly number[]): Promise<void> {
  const random = seededRandom(seed);
  const parser = rememberingParser();
  const briefings = await readLabels([join(DATA, "reading/briefings.jsonl")]);
  const marked = ownSittings.filter(({ drafts }) => drafts.length > 0);
  const timesMarked = (id: string): number => marked.filter(({ cluster }) => cluster === id).length;
  const clusters = shuffled((await editedClusters(["tac2009"])).marks, random)
    .sort((a, b) => timesMarked(a.id) - timesMarked(b.id))
    .slice(0, count);
  const key: Key = [];
  const pages: string[] = [];
  for (const [turn, { id, documents, query, references }] of clusters.entries()) {
    const words = budgets[turn % budgets.length];
    const { drafts = [] } = await summarize(documents, { parser, words, query, skipDatelines: false });
    const all = drafts.map(({ sentences }) => sentences);
    const distinct = shuffled([...new Map(all.map((lines) => [pageOf(lines), lines])).values()], random);
    if (distinct.length < 2) continue;
    const offsets = distinct.map((lines) => lines.map((line) => lineOf(line, documents)));
    key.push({ cluster: id, words, drafts: offsets });
    const edited = briefings.get(id)?.briefing.map(({ text }) => text);
    const guide = (references[0] ?? edited?.join(" "))?.replace(/\s+/g, " ");
    pages.push(`## ${id} (${words} words)`, `> ${guide}`);
    pages.push(...distinct.map((lines, at) => `${LETTERS[at]}. ${pageOf(lines)}`));
  }
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "drafts.md"), `${pages.join("\n\n")}\n`);
  writeFileSync(`${folder}.key.json`, JSON.stringify(key));
}

function marksIn(folder: string): Sitting[] {
  const key: Key = JSON.parse(readFileSync(`${folder}.key.json`, "utf8"));
  const rows = tsvRowsOf(resolve(folder, "marks.tsv"));
  return key.map((sitting) => ({
    ...sitting,
    drafts: sitting.drafts.map((lines, at) => {
      const [, , faults, score] =
        rows.find(([id, letter]) => id === sitting.cluster && letter === LETTERS[at]) ?? [];
      if (!(Number(score) >= 1))
        throw new Error(`${folder} has no mark for ${sitting.cluster} ${LETTERS[at]}.`);
      return { lines, score: Number(score), faults: faults.replace("-", "").trim() };
    }),
  }));
}

const [command, ...given] = process.argv.slice(2);
if (command === "pack") await pack(given[0], Number(given[1]), Number(given[2]), given.slice(3).map(Number));
else if (command === "add") {
  const rows = [...ownSittings, ...given.flatMap(marksIn)];
  save(OWN_MARKS, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
} else throw new Error("Give pack or add.");
