import type { Document } from "@mas/tree";
import { sum } from "d3-array";
import { tightnessOf } from "./affinity.js";
import { averageLink } from "./groups.js";
import { nearPairs } from "./neighbours.js";
import { spaceOf } from "./vectors.js";

const MAX_DOCUMENTS = 40;
const OPENING_CHARACTERS = 2000;
/** A few short texts may share no word and still be on one story. */
const MIN_TERMS = 120;
/** Far below what makes a story, so that the strands of one long-running topic stay together. */
const UNRELATED_SIMILARITY = 0.05;
/** A few strays do not make a mixture. */
const MAIN_SHARE = 0.7;

/** Whether the documents are plainly on several unrelated stories. It reads only the openings of a sample. */
export function isMixture(documents: readonly Document[]): boolean {
  if (documents.length < 2) return false;
  const step = Math.ceil(documents.length / MAX_DOCUMENTS);
  const sample = documents.filter((_, at) => at % step === 0);
  const { vectors } = spaceOf(sample, OPENING_CHARACTERS);
  if (sum(vectors, ({ terms }) => terms.length) < MIN_TERMS) return false;
  const topics = averageLink(
    vectors,
    nearPairs(vectors, UNRELATED_SIMILARITY / 2),
    (a, b, similarity) => similarity / (UNRELATED_SIMILARITY * tightnessOf(a) * tightnessOf(b)),
  );
  return topics.every(({ length }) => length < MAIN_SHARE * sample.length);
}
