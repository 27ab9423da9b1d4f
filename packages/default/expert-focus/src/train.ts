import { type ExampleCluster, type Examples, meanOf, sumOf, type Trained } from "@mas/experts";
import { bigramsOf } from "@mas/text";
import { MasError } from "@mas/tree";
import { groups } from "d3-array";
import { fitPoisson } from "./poisson.js";
import { matchSentences, SIGNALS, type Signals, signalsOf } from "./signals.js";

/** What each signal adds to the log of a concept's weight. */
export type Model = Signals;

interface Row {
  readonly values: readonly number[];
  /** The share of the references that have the bigram. */
  readonly target: number;
  readonly offset: number;
}

/**
 * Fits how often summaries use a bigram. Its frequency and position are fitted too and then set aside,
 * since the earlier experts have already counted them.
 */
export function train({ clusters }: Examples): Trained<Model> {
  const rows = clusters.flatMap(rowsOf);
  if (rows.length === 0) {
    throw new MasError("input", "Too little data: no reference summary shares a bigram with its documents.");
  }
  const coefficients = fitPoisson(
    rows[0].values.map((_, at) => rows.map(({ values }) => values[at])),
    rows.map(({ target }) => target),
    rows.map(({ offset }) => offset),
  );
  return {
    model: Object.fromEntries(
      SIGNALS.map((name, at) => [name, Math.round(1000 * coefficients[at]) / 1000 || 0]),
    ) as Model,
    scores: {
      clustersWithQuery: sumOf(clusters, ({ query }) => query.length > 0),
      clustersWithKnown: sumOf(clusters, ({ known }) => known.length > 0),
    },
  };
}

function rowsOf(cluster: ExampleCluster): Row[] {
  const { sentences, references } = cluster;
  const matched = matchSentences(cluster);
  const used = references.map((reference) => new Set(reference.flatMap(bigramsOf).map(({ key }) => key)));
  const all = sentences.flatMap((own) => bigramsOf(own).map((bigram) => ({ ...bigram, sentence: own.id })));
  const rows = groups(all, ({ key }) => key)
    .filter(([, occurrences]) => occurrences.length > 1)
    .map(([key, occurrences]) => {
      const signals = signalsOf({ occurrences }, matched);
      const holders = occurrences.map(({ sentence }) => sentences[sentence]);
      const [{ sentence, tokens }] = occurrences;
      const controls = [
        Math.log(new Set(holders.map(({ document }) => document)).size),
        Math.log(holders.length),
        meanOf(holders, ({ index }) => 1 / Math.sqrt(1 + index)),
        Number(tokens.some((token) => matched.contents[sentence][token].length === 0)),
      ];
      return {
        values: [...SIGNALS.map((name) => signals[name]), ...controls],
        target: meanOf(used, (keys) => keys.has(key)),
      };
    });
  // Only the differences within a cluster matter, so each is measured against its own mean.
  const rate = meanOf(rows, ({ target }) => target);
  if (rate === 0) return [];
  const means = rows[0].values.map((_, at) => meanOf(rows, ({ values }) => values[at]));
  return rows.map(({ values, target }) => ({
    values: values.map((value, at) => value - means[at]),
    target,
    offset: Math.log(rate),
  }));
}
