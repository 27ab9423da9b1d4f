// Samples the `support` and `conflicts` of summaries for a blind review, and tallies the marks.
// Usage: review-evidence.ts pack FOLDER RUN…   where a RUN is a folder from `mas batch --format json`
//        review-evidence.ts tally FOLDER
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { splitSentences } from "../packages/base/parser/src/index.js";
import {
  type Conflict,
  type Document,
  type Evidence,
  type Passage,
  type PrintedSentence,
  type Summary,
  seededRandom,
  shuffled,
} from "../packages/base/tree/src/index.js";
import { facts } from "../packages/evidence/facts/src/index.js";
import { annotationOf } from "../packages/running/experts/src/index.js";

const SIZE = 100;
/** Pairs that mas did not make, mixed in so that the reviewer cannot assume a yes. */
const DECOYS = 20;
const CONTEXT_CHARACTERS = 250;
const DECOY_SENTENCES = 4;

const QUESTIONS = {
  support: `Does B tell the main fact of A? Mark \`yes\` if a reader who checks A against B would find that fact borne out: the
same event or claim, in any words. B may lack A's side details, such as a day, a place or a speaker, and may add its own. Mark \`no\`
if B is only on the same subject, tells only a side detail of A, is about another event, or contradicts A's main fact.`,
  conflicts: `Does B give another value for a quantity that A gives? Mark \`yes\` if the two figures count the same thing, of the same
event, and differ: an earlier or later count, or a rival estimate. Mark \`no\` if they count different things, events, places or
periods, if one is only a part of the other, or if they are one value in other words or rounded. Where a figure in B is named, judge
that figure alone. Where none is, mark \`yes\` only if B says the opposite of A, or if A withdraws what B says.`,
} as const;
type Kind = keyof typeof QUESTIONS;
const KINDS = Object.keys(QUESTIONS) as Kind[];

interface Pair {
  readonly run: string;
  readonly cluster: string;
  readonly documents: readonly Document[];
  readonly sentence: PrintedSentence & Partial<Evidence>;
  readonly passage: Conflict;
  readonly isDecoy: boolean;
}
type Key = Record<Kind, Pick<Pair, "run" | "cluster" | "isDecoy">[]>;

const flat = (text: string): string => text.replace(/\s+/g, " ").trim();

function pairsIn(run: string, kind: Kind): Pair[] {
  const files = readdirSync(run).filter((name) => /^[^.].*\.json$/.test(name));
  return files.sort().flatMap((name) => {
    const { documents, sentences }: Summary = JSON.parse(readFileSync(join(run, name), "utf8"));
    const place = { run: basename(run), cluster: basename(name, ".json"), documents, isDecoy: false };
    return sentences.flatMap((sentence) =>
      (sentence[kind] ?? []).map((passage) => ({ ...place, sentence, passage })),
    );
  });
}

/** The same sentence, with a figure of its story that counts something else, or with another sentence's support. */
function decoyOf(pair: Pair, pairs: readonly Pair[], kind: Kind, random: () => number): Pair[] {
  const { documents, sentence } = pair;
  const isOwn = ({ document, start }: Passage): boolean =>
    [sentence.source, ...(sentence[kind] ?? [])].some(
      (own) => own.document === document && own.start === start,
    );
  const otherFigures = (): Conflict[] => {
    const sentences = splitSentences(documents);
    const found = annotationOf({ documents, sentences, query: [], known: [], words: 100 }, facts);
    const own = sentences.find(
      ({ document, start }) => document === sentence.source.document && start === sentence.source.start,
    );
    const counted = own ? found.of(own.id).figures.map(({ counts }) => counts.split(" ").at(-1)) : [];
    return sentences
      .filter(({ document, index }) => document !== sentence.source.document && index < DECOY_SENTENCES)
      .flatMap(({ id, document, start, end }) =>
        found
          .of(id)
          .figures.flatMap(({ counts, text }) =>
            counted.includes(counts.split(" ").at(-1)) ? [] : { document, start, end, value: text },
          ),
      );
  };
  const others =
    kind === "conflicts"
      ? otherFigures()
      : pairs.flatMap(({ run, cluster, passage }) =>
          run === pair.run && cluster === pair.cluster ? passage : [],
        );
  return shuffled(
    others.filter((passage) => !isOwn(passage)),
    random,
  )
    .slice(0, 1)
    .map((passage) => ({ ...pair, passage, isDecoy: true }));
}

function quoted(
  label: string,
  text: string,
  { document, start }: Passage,
  documents: readonly Document[],
): string {
  const article = documents.find(({ id }) => id === document);
  const before = flat(article?.text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start) ?? "");
  return `${label} (${article?.date ?? "undated"}): ${flat(text)}\n  (comes after: ${before ? `…${before}` : "nothing"})`;
}

function itemOf({ documents, sentence, passage }: Pair, at: number): string {
  const { document, start, end, value } = passage;
  const text = documents.find(({ id }) => id === document)?.text.slice(start, end) ?? "";
  return [
    `## ${at + 1}`,
    quoted("A", sentence.text, sentence.source, documents),
    quoted("B", text, passage, documents),
    ...(value ? [`The figure in B: ${value}`] : []),
  ].join("\n");
}

function pack(folder: string, runs: readonly string[]): void {
  mkdirSync(join(folder, "pack"), { recursive: true });
  const random = seededRandom(1);
  const key: Partial<Key> = {};
  for (const kind of KINDS) {
    const printed = runs.flatMap((run) => pairsIn(run, kind));
    const all = shuffled(printed, random);
    const decoys = all.slice(-DECOYS).flatMap((pair) => decoyOf(pair, all, kind, random));
    const pairs = shuffled([...all.slice(0, SIZE), ...decoys], random);
    const guide = `# Instructions

Each of the ${pairs.length} items has a sentence of a summary, A, and a passage of another news article, B. The words before each
are there only to show who and what it refers to.

${QUESTIONS[kind]}

Some items are wrong on purpose. Read each one yourself, and mark \`no\` when in doubt. Write ${kind}.tsv beside this file, with no
header and one line for each item: its number, a tab, \`yes\` or \`no\`, a tab, and for a \`no\` a few words on why.`;
    writeFileSync(join(folder, "pack", `${kind}.md`), `${[guide, ...pairs.map(itemOf)].join("\n\n")}\n`);
    key[kind] = pairs.map(({ run, cluster, isDecoy }) => ({ run, cluster, isDecoy }));
    console.log(
      `${kind}: ${pairs.length - decoys.length} of ${printed.length} passages, and ${decoys.length} decoys`,
    );
  }
  writeFileSync(join(folder, "key.json"), JSON.stringify(key));
}

function tally(folder: string): void {
  const key: Key = JSON.parse(readFileSync(join(folder, "key.json"), "utf8"));
  for (const kind of KINDS) {
    const lines = readFileSync(join(folder, "pack", `${kind}.tsv`), "utf8").split(/\r?\n/);
    const marks = new Map(lines.map((line) => line.split("\t")).map(([item, mark]) => [Number(item), mark]));
    const items = key[kind].map((item, at) => {
      const mark = marks.get(at + 1);
      if (mark !== "yes" && mark !== "no")
        throw new Error(`${kind}.tsv has no yes or no for item ${at + 1}.`);
      return { group: item.isDecoy ? "decoys" : item.run, holds: mark === "yes" };
    });
    const share = (some: typeof items): string =>
      `${some.filter(({ holds }) => holds).length} of ${some.length}`;
    const groups = [...new Set(items.map(({ group }) => group))].sort();
    const parts = groups.map((name) => `${name} ${share(items.filter(({ group }) => group === name))}`);
    console.log(
      `${kind}: ${share(items.filter(({ group }) => group !== "decoys"))} hold (${parts.join(", ")})`,
    );
  }
}

const [command, folder, ...runs] = process.argv.slice(2);
if (command === "pack" && runs.length > 0) pack(folder, runs);
else if (command === "tally" && folder) tally(folder);
else throw new Error("Give `pack FOLDER RUN…` or `tally FOLDER`.");
