import { type Expert, meanOf, SCORE_UNIT, sumOf } from "@mas/experts";
import { facts } from "@mas/facts";
import type { Concept } from "@mas/tree";
import * as z from "zod/mini";
import file from "../models/focus.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { isNews, newsScores, reversalConstraints, type Telling, tellingsOf } from "./news.js";
import { matchSentences, type SentenceMatches, SIGNALS, signalsOf } from "./signals.js";
import { type Model, train } from "./train.js";

/**
 * The factor on a concept found only in sentences that the reader knows. It is above zero, so that a summary exists
 * even then.
 */
const REPEAT_FACTOR = 0.05;
/** When no more sentences than this have news, all are considered, however rare their words. */
const FEW = 20;

/** The factors are scaled to keep the concepts' total weight, and so their balance with other experts' scores. */
function factorsFor(
  earlier: readonly Concept[],
  matched: SentenceMatches,
  tellings: readonly Telling[],
  model: Model,
): Map<Concept, number> {
  const concepts = earlier.filter(({ occurrences }) => occurrences.length > 0);
  const factors = concepts.map((concept) => {
    const signals = signalsOf(concept, matched);
    const learned = Math.exp(sumOf(SIGNALS, (name) => model[name] * signals[name]));
    const news = meanOf(concept.occurrences, (occurrence) => isNews(occurrence, tellings));
    return learned * Math.max(REPEAT_FACTOR, news);
  });
  const before = sumOf(concepts, ({ weight }) => weight);
  const after = sumOf(concepts, ({ weight }, at) => weight * factors[at]);
  return new Map(concepts.map((concept, at) => [concept, (factors[at] * before) / after]));
}

/** Steers a summary towards the query, and away from what the reader has already seen. */
const focus: Expert<Model> = {
  name: "focus",
  version: manifest.version,
  description: "The query, and what you already know",
  unit: SCORE_UNIT,
  needs: [facts],
  model: file.model,
  checkModel: (data) => z.record(z.enum(SIGNALS), z.number().check(z.gte(-20), z.lte(20))).parse(data),
  survey(reading, model, earlier) {
    if (reading.query.length === 0 && reading.known.length === 0) return {};
    const tellings = tellingsOf(reading);
    const news = [...tellings.keys()].filter((id) => tellings[id].hasNews);
    return {
      factors: factorsFor(earlier, matchSentences(reading), tellings, model),
      shortlist: reading.known.length > 0 && news.length <= FEW ? news : [],
    };
  },
  advise(cluster) {
    if (cluster.known.length === 0) return {};
    const tellings = tellingsOf(cluster);
    return {
      scores: newsScores(cluster.forests, tellings),
      constraints: reversalConstraints(cluster.forests, tellings),
    };
  },
  conclude: (cluster) =>
    cluster.known.length > 0 ? { anythingNew: tellingsOf(cluster).some(({ hasNews }) => hasNews) } : {},
  train,
};

export default focus;
