// Asks `facts` what a summary asks of it, on 100 and on 1,000 articles, and fails if the time grows much faster than the input.
// Usage: tsx --conditions=mas-source bench/facts.ts

import type { Document } from "../packages/base/tree/src/index.js";
import { facts } from "../packages/evidence/facts/src/index.js";
import { annotationOf, type Reading } from "../packages/running/experts/src/index.js";
import { loadCorpus } from "../scripts/data/corpora.js";
import { rememberingParser } from "../scripts/data/remembering-parser.js";

const SIZES = [100, 1000];
/** Linear work gives 10, and quadratic work 100. */
const MOST_RATIO = 15;
const [SHORTLISTED, PRINTED] = [60, 6];

function askAsASummaryDoes(reading: Reading): void {
  const found = annotationOf(reading, facts);
  const shortlist = reading.sentences.filter(({ index }) => index === 0).slice(-SHORTLISTED);
  found.mainQuantities();
  found.repeatsAmong(shortlist.map(({ id }) => id));
  for (const { id } of shortlist) found.of(id).sources;
  for (const source of shortlist.slice(-PRINTED))
    found.evidenceFor({ text: source.text, source, kept: [[source.start, source.end]], edits: [] });
}

/** The best of three, so that the compiler's warm-up is left out. */
async function millisecondsFor(documents: readonly Document[]): Promise<number> {
  const sentences = await parser.split(documents);
  const times = [1, 2, 3].map(() => {
    const start = process.cpuUsage();
    // An annotation is remembered by its array of sentences.
    askAsASummaryDoes({ documents, sentences: [...sentences], query: [], known: [], words: 100 });
    return process.cpuUsage(start).user / 1000;
  });
  return Math.min(...times);
}

const parser = rememberingParser();
const articles = (await loadCorpus("duc2006"))
  .flatMap(({ documents }) => documents)
  .map((document, at) => ({ ...document, id: `${at}` }));
// The hardest input: every article gives another value for one quantity.
const oneToll = articles.map(({ id, text }, at) => ({
  id,
  date: new Date(Date.UTC(2023, 7, 1, at)).toISOString().slice(0, 10),
  text: `The death toll from the Kestrel Bay wildfire rose to ${20 + at}, police said.\n\n${text}`,
}));
for (const [name, documents] of Object.entries({ "many topics": articles, "one toll": oneToll })) {
  const small = await millisecondsFor(documents.slice(0, SIZES[0]));
  const large = await millisecondsFor(documents.slice(0, SIZES[1]));
  const isLinear = large / small <= MOST_RATIO;
  if (!isLinear) process.exitCode = 1;
  const times = `${small.toFixed(0)} ms, then ${large.toFixed(0)} ms, ×${(large / small).toFixed(1)}`;
  console.log(`${isLinear ? "ok  " : "FAIL"} ${name}: ${times}`);
}
