// Measures support and superseded figures on tac2010, which the `facts` model was not trained on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Summary } from "../packages/base/tree/src/index.js";
import expert from "../packages/default/expert-facts/src/index.js";
import { copies, facts } from "../packages/evidence/facts/src/index.js";
import { annotationOf } from "../packages/running/experts/src/index.js";
import { prepare } from "../packages/running/pipeline/src/index.js";
import { summarize } from "../packages/running/summarize/src/index.js";
import { DATA, loadCorpus } from "../scripts/data/corpora.js";
import { rememberingParser } from "../scripts/data/remembering-parser.js";
import { reportClaims } from "./claims.js";

/** A statement that a later article replaced, and what replaced it, as regular expressions. */
type Revision = Record<"cluster" | "stale" | "current", string>;

const revisions: Revision[] = readFileSync(join(DATA, "reading/figures.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const flat = (text: string): string => text.replace(/\s+/g, " ");
const matches = (pattern: string, text: string): boolean => new RegExp(pattern, "i").test(flat(text));

/** As printed, or without its edits, since a pattern may name a weekday. */
function says(pattern: string, { text, sentences, documents }: Summary): boolean {
  const unedited = sentences.flatMap(({ source, kept, edits }) =>
    [...kept, ...edits.map(({ span }) => span)]
      .sort((a, b) => a[0] - b[0])
      .map((span) => documents.find(({ id }) => id === source.document)?.text.slice(...span)),
  );
  return matches(pattern, text) || matches(pattern, unedited.join(" "));
}

const parser = rememberingParser();
const count = { tellings: 0, supported: 0, stale: 0, current: 0, numeric: 0, linked: 0 };
for (const { id, documents, labels } of await loadCorpus("tac2010")) {
  const recipe = { name: "facts", experts: [{ expert, weight: 1 }] };
  const { reading } = await prepare(documents, recipe, { parser });
  const [found, { sourceOf }] = [annotationOf(reading, facts), annotationOf(reading, copies)];
  const labelOf = new Map(labels?.sentences.map((label) => [flat(label.text), label]));
  const labelled = reading.sentences.filter(({ text }) => labelOf.get(flat(text))?.fact);
  const worthy = labelled.filter(({ text }) => (labelOf.get(flat(text))?.grade ?? 0) >= 2);
  for (const source of await parser.parse(worthy)) {
    const { text, start, end, document } = source;
    const { support } = found.evidenceFor({ text, source, kept: [[start, end]], edits: [] }, source);
    const tellers = new Set(
      labelled
        .filter((other) => labelOf.get(flat(other.text))?.fact === labelOf.get(flat(text))?.fact)
        .map((other) => sourceOf.get(other.document)),
    );
    tellers.delete(sourceOf.get(document));
    count.tellings += tellers.size;
    count.supported += support.filter((passage) => tellers.has(sourceOf.get(passage.document))).length;
  }

  const own = revisions.filter(({ cluster }) => cluster === id);
  if (own.length === 0) continue;
  const summary = await summarize(documents, { parser, words: 100 });
  for (const { stale, current } of own) {
    count.stale += Number(says(stale, summary));
    count.current += Number(says(current, summary));
    const latest = reading.sentences.filter(({ text }) => matches(current, text));
    if (latest.every((sentence) => found.of(sentence.id).figures.length === 0)) continue;
    const rivals = latest
      .flatMap(
        (source) =>
          found.evidenceFor({ text: source.text, source, kept: [[source.start, source.end]], edits: [] })
            .conflicts,
      )
      .map(({ document, start, end }) =>
        reading.documents.find((each) => each.id === document)?.text.slice(start, end),
      );
    count.numeric++;
    count.linked += Number(rivals.some((text = "") => matches(stale, text)));
  }
}
console.log(
  `Support finds ${count.supported} of ${count.tellings} other sources that are labelled with the same fact`,
);
console.log(
  `Conflicts link ${count.linked} of ${count.numeric} current statements with a figure to a replaced one`,
);
console.log(
  `Of ${revisions.length} revisions, summaries give ${count.stale} stale and ${count.current} current`,
);
reportClaims([
  ["at most 1 is stale", count.stale <= 1],
  ["at least 11 are current", count.current >= 11],
]);
