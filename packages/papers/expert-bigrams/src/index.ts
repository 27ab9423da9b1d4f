import type { Expert, Reading } from "@mas/experts";
import { bigramsOf } from "@mas/text";
import { type Concept, MasError, type Occurrence } from "@mas/tree";
import * as z from "zod/mini";
import file from "../models/bigrams.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

interface Model {
  /** The share of the documents that must have a bigram for it to count. */
  readonly floor: number;
}

/** ICSI's: 3 documents of 10. */
const FLOOR = 0.3;
/** With fewer concepts than this for each word of the budget, the summary would stop short. */
const CONCEPTS_PER_WORD = 0.5;

/** Every bigram, by its key, weighed by the number of documents that have it. */
function countBigrams({ sentences }: Reading): Map<string, Concept> {
  const found = new Map<string, { text: string; weight: number; occurrences: Occurrence[] }>();
  for (const sentence of sentences) {
    for (const { key, text, tokens } of bigramsOf(sentence)) {
      const concept = found.get(key) ?? { text, weight: 0, occurrences: [] };
      const previous = concept.occurrences.at(-1);
      if (!previous) found.set(key, concept);
      if (!previous || sentences[previous.sentence].document !== sentence.document) concept.weight++;
      concept.occurrences.push({ sentence: sentence.id, tokens });
    }
  }
  return found;
}

function commonBigrams(reading: Reading, { floor }: Model): [string, Concept][] {
  const all = [...countBigrams(reading)];
  const weights = all.map(([, concept]) => concept.weight).sort((a, b) => b - a);
  const enough = weights[Math.floor(reading.words * CONCEPTS_PER_WORD)] ?? 1;
  const least = Math.min(enough, Math.round(floor * reading.documents.length));
  return all.filter(([, concept]) => concept.weight >= least);
}

/** Eq. 1 and 2: a summary earns each bigram's document frequency, once. */
const bigrams: Expert<Model> = {
  name: "bigrams",
  version: manifest.version,
  description: "Word pairs that many documents share",
  // A good sentence has about a dozen bigrams, each in several of ten documents.
  unit: 50,
  model: file.model,
  checkModel: (data) => z.object({ floor: z.number().check(z.gte(0), z.lte(1)) }).parse(data),
  survey: (reading, model) => ({ concepts: commonBigrams(reading, model).map(([, concept]) => concept) }),
  /** The weights come from the cluster itself. Training measures how well the floor suits the data. */
  train({ clusters }) {
    const model = { floor: FLOOR };
    let [hits, chosen, wanted] = [0, 0, 0];
    for (const cluster of clusters) {
      const used = new Set(
        cluster.references.flat().flatMap((line) => bigramsOf(line).map(({ key }) => key)),
      );
      const common = commonBigrams(cluster, model);
      hits += common.filter(([key]) => used.has(key)).length;
      chosen += common.length;
      wanted += used.size;
    }
    if (hits === 0) {
      throw new MasError(
        "input",
        "Too little data: no reference summary shares a bigram with its documents.",
      );
    }
    return { model, scores: { precision: hits / chosen, recall: hits / wanted } };
  },
};

export default bigrams;
