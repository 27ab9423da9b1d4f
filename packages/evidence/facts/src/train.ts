import {
  type BoostOptions,
  boost,
  type Ensemble,
  type Examples,
  type LabelledCluster,
  type Trained,
} from "@mas/experts";
import { MasError } from "@mas/tree";
import { rollups } from "d3-array";
import { analyse, NEIGHBOURS } from "./analysis.js";
import { mentionsByKind, unitsFit } from "./figures/kinds.js";
import { mentionPair, QUANTITY_FEATURES } from "./figures/same-quantity.js";
import { agree } from "./figures/values.js";
import type { Model } from "./model.js";
import { Collection, type Commonness, type Mention } from "./reading/collection.js";
import { statementOf } from "./reading/statement.js";
import { cosine } from "./reading/wording.js";
import { TermIndex } from "./reading/words.js";
import type { Features } from "./scoring.js";
import {
  MIN_CLAUSE_COSINE,
  nearestClaims,
  PAIR_FEATURES,
  type Pair,
  pairOf,
  sentencePair,
} from "./statements/same-fact.js";
import { MIN_COSINE } from "./statements/search.js";
import { type Standing, SUPERSEDED_FEATURES, standingOf } from "./statements/superseded.js";

interface Lesson<Subject> {
  readonly subject: Subject;
  readonly target: boolean;
  readonly weight?: number;
}

const ROUNDS = 50;
const OPTIONS: BoostOptions = { depth: 4, learningRate: 0.2, ridge: 20 };
/** A term of fewer stories than this share counts as rare. */
const MIN_COMMONNESS = 0.08;

/** Smaller numbers are often equal by chance, so their agreement does not show that they are one quantity. */
const MIN_TELLING_VALUE = 5;

export function train({ labelled = [] }: Examples): Trained<Model> {
  const commonness = commonnessIn(labelled);
  const collections = labelled.map((cluster) => new Collection(cluster, commonness));
  const pairs = labelled.map((cluster, at) => pairLessons(cluster, collections[at]));
  const ofSentences = pairs.flatMap(({ sentences }) => sentences);
  if (!ofSentences.some(({ target }) => target)) {
    throw new MasError("input", "Too little data: facts learns from labelled sentences that share a fact.");
  }
  const ofClauses = pairs.flatMap(({ clauses }) => clauses);
  const ofQuantities = collections.flatMap((collection) =>
    quantityPairs(collection).map(({ own, other, isSame }) => ({
      subject: mentionPair(own, other),
      target: isSame,
    })),
  );
  const partial: Model = {
    commonness,
    sentences: fit(ofSentences, PAIR_FEATURES),
    clauses: fit(ofClauses, PAIR_FEATURES),
    quantities: fit(ofQuantities, QUANTITY_FEATURES),
    superseded: { bias: 0, trees: [] },
  };
  const ofStanding = labelled.flatMap((cluster) => standingLessons(cluster, partial));
  return {
    model: { ...partial, superseded: fit(ofStanding, SUPERSEDED_FEATURES) },
    scores: {
      clusters: labelled.length,
      sentencePairs: ofSentences.length,
      clausePairs: ofClauses.length,
      figurePairs: ofQuantities.length,
      datedSentences: ofStanding.length,
    },
  };
}

function fit<Subject extends unknown[]>(
  lessons: readonly Lesson<Subject>[],
  measures: Features<Subject>,
): Ensemble {
  if (lessons.length === 0) return { bias: -5, trees: [] };
  const features: Record<string, Float32Array> = {};
  for (const [name, measure] of Object.entries(measures))
    features[name] = Float32Array.from(lessons, ({ subject }) => +measure(...subject));
  const targets = Float32Array.from(lessons, ({ target }) => Number(target));
  return boost(
    { features, targets, weights: Float32Array.from(lessons, ({ weight = 1 }) => weight) },
    ROUNDS,
    OPTIONS,
  );
}

function commonnessIn(clusters: readonly LabelledCluster[]): Commonness {
  const keys = clusters.flatMap(({ sentences, known }) => {
    const termIndex = new TermIndex();
    for (const { tokens } of [...sentences, ...known]) for (const { text } of tokens) termIndex.wordOf(text);
    return termIndex.keys;
  });
  return Object.fromEntries(
    rollups(
      keys,
      ({ length }) => length,
      (key) => key,
    )
      .filter(([, count]) => count >= Math.max(3, MIN_COMMONNESS * clusters.length))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, count]) => [key, Math.round((100 * count) / clusters.length)]),
  );
}

/**
 * The labels are of sentences. Two sentences' nearest clauses take their label, which counts for as much as the
 * clauses are of the sentences: two that tell different facts may well share a short clause.
 */
function pairLessons(
  { labels }: LabelledCluster,
  collection: Collection,
): Record<"sentences" | "clauses", Lesson<Pair>[]> {
  const lessons = { sentences: [] as Lesson<Pair>[], clauses: [] as Lesson<Pair>[] };
  const judged = collection.lines.flatMap((line) => {
    const label = labels.get(line.sentence.id);
    return label ? [{ statement: statementOf(line), fact: label.fact }] : [];
  });
  for (const [at, { statement: a, fact }] of judged.entries()) {
    for (const { statement: b, fact: otherFact } of judged.slice(0, at)) {
      if (cosine(a, b) < MIN_COSINE) continue;
      const target = fact !== null && fact === otherFact;
      lessons.sentences.push({ subject: sentencePair(a, b), target });
      const nearest = nearestClaims(a.claims, b.claims);
      if (!nearest || nearest.cosine < MIN_CLAUSE_COSINE) continue;
      const { own, other } = nearest;
      const weight = (own.weight / a.weight) * (other.weight / b.weight);
      lessons.clauses.push({ subject: pairOf(own, other), target, weight: 2 * weight });
    }
  }
  return lessons;
}

/**
 * These need no labels. Two sources that give one value for one kind of thing nearly always mean one quantity, and the
 * second's other amounts are then other quantities. A count of victims that the second lacks may have been revised,
 * so it teaches nothing.
 */
export function quantityPairs(collection: Collection): { own: Mention; other: Mention; isSame: boolean }[] {
  return [...mentionsByKind(collection.lines).values()].flatMap((kind) =>
    kind.flatMap((own) => {
      const { range, outcome, isVague } = own;
      if (isVague || (range[0] < MIN_TELLING_VALUE && !outcome)) return [];
      const isEqual = (other: Mention): boolean => other.range[0] === range[0];
      const agreeing = new Set(kind.filter(isEqual).map(({ line }) => line.article));
      return kind
        .filter((other) => other.line.article.source !== own.line.article.source && unitsFit(other, own))
        .filter(({ line }) => !outcome || agreeing.has(line.article))
        .filter((other) => isEqual(other) || !agree(own, other))
        .map((other) => ({ own, other, isSame: isEqual(other) }));
    }),
  );
}

function standingLessons(cluster: LabelledCluster, model: Model): Lesson<[Standing]>[] {
  const { collection, search, historyOf } = analyse(cluster, model);
  return collection.lines.flatMap((line) => {
    const label = cluster.labels.get(line.sentence.id);
    if (!label) return [];
    const own = statementOf(line);
    const stale = Math.max(0, ...line.amounts.map((mention) => historyOf(mention).stale));
    const standing = standingOf(own, search(own, NEIGHBOURS).map(statementOf), stale);
    return standing ? [{ subject: [standing], target: label.superseded }] : [];
  });
}
