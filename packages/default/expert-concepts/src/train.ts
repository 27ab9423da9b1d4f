import {
  boost,
  type ExampleCluster,
  type Examples,
  type Features,
  predict,
  type Trained,
  type TrainingRows,
} from "@mas/experts";
import { MasError, seededRandom, shuffled } from "@mas/tree";
import { countTerms, pairFeatures, type TermCounts, wordFeatures } from "./features.js";
import { type Lexicon, learnLexicon, type Usage } from "./lexicon.js";
import type { Model } from "./model.js";
import { type Kind, keysIn, keysOf } from "./terms.js";

const ROUNDS = { words: 80, pairs: 120 };
/** A cluster is described with a lexicon from the other folds, as new input will be. */
const FOLDS = 5;
/** The share that is kept of the terms that occur once and are in no reference. */
const KEPT_MISSES = 0.1;

type Table = Required<TrainingRows>;

/** A cluster, or a part of one, with the share of its references that has each term. */
interface CountedCluster {
  readonly counts: TermCounts;
  readonly targets: Readonly<Record<Kind, Float32Array>>;
  readonly words: number;
}

export function train({ clusters }: Examples): Trained<Model> {
  const random = seededRandom(1);
  const topics = topicsOf(clusters).map((topic) => ({
    whole: topic.map(countCluster),
    reduced: topic.map((cluster) => countCluster(reduced(cluster, random))),
  }));
  if (!topics.some(({ whole }) => whole.some(({ targets }) => targets.pairs.some(Boolean)))) {
    throw new MasError("input", "Too little data: no reference summary shares a bigram with its documents.");
  }
  const usages = topics.map(({ whole }) => whole.flatMap(usagesOf));
  const lexicons = Array.from(
    { length: FOLDS },
    (_, fold): Lexicon => learnLexicon(usages.filter((_, topic) => topic % FOLDS !== fold)),
  );
  const examples = topics.flatMap(({ whole, reduced }, topic) =>
    [...whole, ...reduced].map((example) => {
      const lexicon = lexicons[topic % FOLDS];
      return { ...example, lexicon, ofWords: wordFeatures(example.counts, lexicon) };
    }),
  );
  const wordTable = joined(examples.map((example) => sampled(example, "words", example.ofWords, random)));
  const words = boost(wordTable, ROUNDS.words);
  const pairTable = joined(
    examples.map((example) => {
      const { counts, lexicon, ofWords } = example;
      return sampled(
        example,
        "pairs",
        pairFeatures(counts, lexicon, ofWords, predict(words, ofWords)),
        random,
      );
    }),
  );
  const pairs = boost(pairTable, ROUNDS.pairs);
  return {
    model: { lexicon: learnLexicon(usages), words, pairs },
    scores: {
      clusters: clusters.length,
      wordRows: wordTable.targets.length,
      pairRows: pairTable.targets.length,
    },
  };
}

/** An update shares its topic with the cluster before it, and must share its fold. */
function topicsOf(clusters: readonly ExampleCluster[]): ExampleCluster[][] {
  const topics: ExampleCluster[][] = [];
  for (const cluster of clusters) {
    if (cluster.known.length === 0 || topics.length === 0) topics.push([]);
    topics[topics.length - 1].push(cluster);
  }
  return topics;
}

/** One to five of the documents, mostly without titles and dates, since much input is like that. */
function reduced(cluster: ExampleCluster, random: () => number): ExampleCluster {
  const isBare = random() < 0.7;
  const documents = shuffled(cluster.documents, random)
    .slice(0, 1 + Math.floor(5 * random()))
    .map((document) => (isBare ? { id: document.id, text: document.text } : document));
  const ids = new Set(documents.map(({ id }) => id));
  const sentences = cluster.sentences.filter(({ document }) => ids.has(document));
  return { ...cluster, documents, sentences, annotations: undefined };
}

function countCluster(cluster: ExampleCluster): CountedCluster {
  const counts = countTerms(cluster);
  const shares = new Map<string, number>();
  for (const reference of cluster.references) {
    for (const key of keysIn(reference.map(({ text }) => text).join(" ")))
      shares.set(key, (shares.get(key) ?? 0) + 1 / cluster.references.length);
  }
  const targetsOf = (kind: Kind): Float32Array =>
    new Float32Array(keysOf(counts.terms, kind).map((key) => shares.get(key) ?? 0));
  return { counts, words: cluster.words, targets: { words: targetsOf("words"), pairs: targetsOf("pairs") } };
}

function usagesOf({ counts, targets, words }: CountedCluster): Usage[] {
  return (["words", "pairs"] as const).flatMap((kind) =>
    keysOf(counts.terms, kind).map((key, term) => ({
      key,
      observed: targets[kind][term],
      expected:
        1 - Math.exp((-(kind === "words" ? 0.8 : 0.4) * counts.spread[kind].rate[term] * words) / 100),
    })),
  );
}

/** Most terms occur once and are never used. A sample of those, weighed up, teaches as much. */
function sampled(
  { counts, targets, words }: CountedCluster,
  kind: Kind,
  features: Features,
  random: () => number,
): Table {
  const { count } = counts.spread[kind];
  const keptShare = (term: number): number =>
    targets[kind][term] > 0 ? 1 : Math.min(1, KEPT_MISSES * count[term] ** 1.5);
  const rows = [...count.keys()].filter((term) => random() < keptShare(term) && count[term] > 0);
  const pick = (value: (term: number) => number): Float32Array => new Float32Array(rows.map(value));
  // Long references hold more terms. Their rows weigh less, so that such a cluster does not outweigh the others.
  const weight = Math.min(1, 100 / words);
  return {
    features: Object.fromEntries(
      Object.entries(features).map(([name, values]) => [name, pick((term) => values[term])]),
    ),
    targets: pick((term) => targets[kind][term]),
    weights: pick((term) => weight / keptShare(term)),
    offsets: pick(() => Math.log(words / 100)),
  };
}

function joined(tables: readonly Table[]): Table {
  const join = (part: (table: Table) => Float32Array): Float32Array => {
    const whole = new Float32Array(tables.reduce((sum, { targets }) => sum + targets.length, 0));
    let filled = 0;
    for (const values of tables.map(part)) {
      whole.set(values, filled);
      filled += values.length;
    }
    return whole;
  };
  const names = Object.keys(tables[0].features);
  return {
    features: Object.fromEntries(names.map((name) => [name, join(({ features }) => features[name])])),
    targets: join(({ targets }) => targets),
    weights: join(({ weights }) => weights),
    offsets: join(({ offsets }) => offsets),
  };
}
