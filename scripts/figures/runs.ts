import type { Parser, Summary } from "../../packages/base/tree/src/index.js";
import { type SummarizeOptions, summarize } from "../../packages/running/summarize/src/index.js";
import { type Comparison, compareRuns, comparisonTable } from "../../packages/tools/eval/src/index.js";
import type { TrainingCluster } from "../../packages/tools/train/src/index.js";

export type Variants = Readonly<Record<string, Partial<SummarizeOptions>>>;

export interface Contest extends Comparison {
  /** Each variant's summaries, in the order of the clusters. */
  readonly summaries: Readonly<Record<string, readonly Summary[]>>;
}

/** Summarizes each cluster in each way, as `mas batch` does, and scores the runs as `mas eval` does. */
export async function contest(
  clusters: readonly TrainingCluster[],
  variants: Variants,
  parser: Parser,
  words = 100,
): Promise<Contest> {
  const summaries: Record<string, Summary[]> = {};
  for (const [name, options] of Object.entries(variants)) {
    summaries[name] = [];
    for (const { documents, query, known } of clusters) {
      summaries[name].push(await summarize(documents, { parser, query, known, ...options }));
    }
  }
  const linesOf = ({ sentences }: Summary): string => sentences.map(({ text }) => text).join("\n");
  const comparison = compareRuns(
    clusters.map((cluster) => ({
      ...cluster,
      sources: parser.split(cluster.documents).map(({ text }) => text),
    })),
    Object.entries(summaries).map(([name, run]) => ({
      name,
      summaries: new Map(run.map((summary, at) => [clusters[at].id, linesOf(summary)])),
    })),
    { words },
  );
  return { ...comparison, summaries };
}

export function signedTable(comparison: Comparison): string {
  return `${comparisonTable(comparison)}\n\n\`${comparison.signature}\``;
}

/** Parts B and C of an update task have known documents, and are the ones that are scored. */
export function updatesOf(clusters: readonly TrainingCluster[]): TrainingCluster[] {
  return clusters.filter(({ known }) => known?.length);
}
