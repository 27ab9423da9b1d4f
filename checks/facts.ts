// Measures support and superseded figures on tac2010, which the `facts` model was not trained on.
import type { Evidence, RawSentence, Sentence } from "../packages/base/tree/src/index.js";
import expert from "../packages/default/expert-facts/src/index.js";
import { copies, facts } from "../packages/evidence/facts/src/index.js";
import { annotationOf } from "../packages/running/experts/src/index.js";
import { prepare } from "../packages/running/pipeline/src/index.js";
import { summarize } from "../packages/running/summarize/src/index.js";
import { DATA, loadCorpus } from "../scripts/data/corpora.js";
import { jsonLinesOf } from "../scripts/data/lines.js";
import { parser, says } from "../scripts/figures/runs.js";
import { reportClaims } from "./claims.js";

/** A statement that a later article replaced, and what replaced it, as regular expressions. */
type Revision = Record<"cluster" | "stale" | "current", string>;

const revisions = jsonLinesOf<Revision>(DATA, "reading/figures.jsonl");
const flat = (text: string): string => text.replace(/\s+/g, " ");
const count = { tellings: 0, supported: 0, stale: 0, current: 0, numeric: 0, linked: 0 };
for (const { id, documents, labels } of await loadCorpus("tac2010")) {
  const recipe = { name: "facts", experts: [{ expert, weight: 1 }] };
  const { reading } = await prepare(documents, recipe, { parser });
  const [found, { sourceOf }] = [annotationOf(reading, facts), annotationOf(reading, copies)];
  const evidenceOf = (source: RawSentence, parsed?: Sentence): Evidence =>
    found.evidenceFor({ text: source.text, source, kept: [[source.start, source.end]], edits: [] }, parsed);
  const labelOf = new Map(labels?.sentences.map((label) => [flat(label.text), label]));
  const factOf = ({ text }: RawSentence): string | null | undefined => labelOf.get(flat(text))?.fact;
  const labelled = reading.sentences.filter(factOf);
  const worthy = labelled.filter(({ text }) => (labelOf.get(flat(text))?.grade ?? 0) >= 2);
  for (const source of await parser.parse(worthy)) {
    const { support } = evidenceOf(source, source);
    const tellings = labelled.filter((other) => factOf(other) === factOf(source));
    const tellers = new Set(tellings.map(({ document }) => sourceOf.get(document)));
    tellers.delete(sourceOf.get(source.document));
    count.tellings += tellers.size;
    count.supported += support.filter((passage) => tellers.has(sourceOf.get(passage.document))).length;
  }

  const own = revisions.filter(({ cluster }) => cluster === id);
  if (own.length === 0) continue;
  const summary = await summarize(documents, { parser, words: 100 });
  for (const revision of own) {
    const [stale, current] = [revision.stale, revision.current].map((pattern) => new RegExp(pattern, "i"));
    count.stale += Number(says(stale, summary));
    count.current += Number(says(current, summary));
    const latest = reading.sentences.filter(({ text }) => current.test(flat(text)));
    if (latest.every((sentence) => found.of(sentence.id).figures.length === 0)) continue;
    const rivals = latest
      .flatMap((source) => evidenceOf(source).conflicts)
      .map(({ document, start, end }) =>
        reading.documents.find((each) => each.id === document)?.text.slice(start, end),
      );
    count.numeric++;
    count.linked += Number(rivals.some((text = "") => stale.test(flat(text))));
  }
}
const { supported, tellings, linked, numeric, stale, current } = count;
console.log(`Support finds ${supported} of ${tellings} other sources that are labelled with the same fact`);
console.log(`Conflicts link ${linked} of ${numeric} current statements with a figure to a replaced one`);
console.log(`Of ${revisions.length} revisions, summaries give ${stale} stale and ${current} current`);
reportClaims([
  ["at most 1 is stale", stale <= 1],
  ["at least 11 are current", current >= 11],
]);
