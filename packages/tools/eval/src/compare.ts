import { ScoringError } from "./error.js";
import { type RewriteStatistics, rewriteScorer, statisticsOf } from "./rewrites.js";
import {
  checkOptions,
  type Measure,
  meanScore,
  type RougeOptions,
  type RougeScores,
  rougeScorer,
  rougeSignature,
  type Score,
} from "./rouge.js";
import {
  BOOTSTRAP_RESAMPLES,
  bootstrapInterval,
  DEFAULT_SEED,
  PERMUTATIONS,
  pairedPermutationTest,
  pairedTTest,
} from "./statistics.js";
import { tokenizerWarning } from "./tokens.js";

export interface ReferenceSet {
  /** The cluster's id. */
  readonly id: string;
  readonly references: readonly string[];
  /** Every sentence of the cluster's documents. When each cluster has them, runs get `rewrites`. */
  readonly sources?: readonly string[];
}

export interface Run {
  readonly name: string;
  /** By cluster id, one sentence a line. */
  readonly summaries: ReadonlyMap<string, string>;
}

export interface CompareOptions extends Omit<RougeOptions, "measures"> {
  /** Of the bootstrap and the permutation test. The default is 1. */
  readonly seed?: number;
}

/** Means over the clusters. The interval and the tests are of recall, which NIST ranks by. */
export interface MeanScore extends Score {
  /** The 95% bootstrap interval. */
  readonly interval: readonly [number, number];
  /** Two-sided p-values against the first run, which itself has none. */
  readonly p?: { readonly tTest: number; readonly permutation: number };
}

const COMPARED = ["rouge1", "rouge2", "rougeL", "rougeSU4"] as const satisfies readonly Measure[];
type Compared = (typeof COMPARED)[number];

export interface RunResult extends Readonly<Record<Compared, MeanScore>> {
  readonly name: string;
  /** Clusters whose summary is absent or blank. They score zero. */
  readonly missing: readonly string[];
  readonly rewrites?: RewriteStatistics;
  readonly clusters: readonly ({ readonly id: string } & RougeScores<Compared>)[];
}

export interface Comparison {
  readonly signature: string;
  readonly runs: readonly RunResult[];
  /** One line each, for the user: missing and stray summaries, and text that the tokenizer distorts. */
  readonly warnings: readonly string[];
}

/** Scores each run on every cluster, and tests each against the first. */
export function compareRuns(
  clusters: readonly ReferenceSet[],
  runs: readonly Run[],
  options: CompareOptions = {},
): Comparison {
  checkOptions(options);
  checkPairing(clusters, runs);
  const { seed = DEFAULT_SEED } = options;
  const scorers = clusters.map(({ id, references }) =>
    naming(id, () => rougeScorer(references, { ...options, measures: COMPARED })),
  );
  const rewriteScorers = clusters.every(({ sources }) => sources)
    ? clusters.map(({ sources = [] }) => rewriteScorer(sources))
    : undefined;
  const texts = runs.map(({ summaries }) => clusters.map(({ id }) => summaries.get(id) ?? ""));
  const scores = runs.map(({ name }, run) =>
    clusters.map(({ id }, at) => ({ id, ...naming(`${name}, ${id}`, () => scorers[at](texts[run][at])) })),
  );

  const results = runs.map(({ name }, run): RunResult => {
    const meanOf = (measure: Compared): MeanScore => {
      const [own, first] = [run, 0].map((which) => scores[which].map((cluster) => cluster[measure].recall));
      return {
        ...meanScore(scores[run].map((cluster) => cluster[measure])),
        interval: bootstrapInterval(own, { seed }),
        ...(run > 0 && {
          p: { tTest: pairedTTest(own, first), permutation: pairedPermutationTest(own, first, { seed }) },
        }),
      };
    };
    return {
      name,
      rouge1: meanOf("rouge1"),
      rouge2: meanOf("rouge2"),
      rougeL: meanOf("rougeL"),
      rougeSU4: meanOf("rougeSU4"),
      missing: clusters.filter((_, at) => texts[run][at].trim() === "").map(({ id }) => id),
      ...(rewriteScorers && {
        rewrites: statisticsOf(rewriteScorers.flatMap((score, at) => score(texts[run][at]))),
      }),
      clusters: scores[run],
    };
  });

  const allTexts = [...clusters.flatMap(({ references }) => references), ...texts.flat()];
  const warnings = [
    ...results.map(missingWarning),
    ...runs.map((run) => strayWarning(run, clusters)),
    tokenizerWarning(allTexts, options),
  ];
  const resampling = `bootstrap:${BOOTSTRAP_RESAMPLES}|permutations:${PERMUTATIONS}|seed:${seed}`;
  return {
    signature: `${rougeSignature(options)}|clusters:${clusters.length}|${resampling}`,
    runs: results,
    warnings: warnings.filter((warning) => warning !== undefined),
  };
}

function checkPairing(clusters: readonly ReferenceSet[], runs: readonly Run[]): void {
  if (clusters.length === 0) throw new ScoringError("There is no cluster to score. Give at least one.");
  if (runs.length === 0) throw new ScoringError("There is no run to score. Give at least one.");
  const seen = new Set<string>();
  for (const { id } of clusters) {
    if (seen.has(id)) throw new ScoringError(`Two clusters have the id ${id}. Give each its own.`);
    seen.add(id);
  }
  const unpaired = runs.find(({ summaries }) => !clusters.some(({ id }) => summaries.has(id)));
  if (unpaired) {
    throw new ScoringError(
      `No summary in ${unpaired.name} pairs up with a cluster. Name each after its cluster, such as ${clusters[0].id}.`,
    );
  }
}

/** Says where in a corpus an error arose. */
function naming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof ScoringError ? new ScoringError(`${place}: ${cause.message}`, { cause }) : cause;
  }
}

function missingWarning({ name, missing }: RunResult): string | undefined {
  return missing.length > 0 ? `Missing from ${name}, and scored zero: ${missing.join(", ")}.` : undefined;
}

function strayWarning({ name, summaries }: Run, clusters: readonly ReferenceSet[]): string | undefined {
  const ids = new Set(clusters.map(({ id }) => id));
  const stray = [...summaries.keys()].filter((id) => !ids.has(id));
  return stray.length > 0 ? `In ${name} but of no cluster, and left out: ${stray.join(", ")}.` : undefined;
}
