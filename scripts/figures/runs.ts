import type { Parser, Summary } from "../../packages/base/tree/src/index.js";
import { type SummarizeOptions, summarize } from "../../packages/running/summarize/src/index.js";
import { type Comparison, compareRuns, comparisonTable } from "../../packages/tools/eval/src/index.js";
import type { TrainingCluster } from "../../packages/tools/train/src/index.js";
import { rememberingParser } from "../data/remembering-parser.js";

export const parser: Parser = rememberingParser();

export type Variants = Readonly<Record<string, Partial<SummarizeOptions>>>;

export interface Contest extends Comparison {
  /** Each variant's summaries, in the order of the clusters. */
  readonly summaries: Readonly<Record<string, readonly Summary[]>>;
}

/** Summarizes each cluster in each way, as `mas batch` does, and scores the runs as `mas eval` does. */
export async function contest(
  clusters: TrainingCluster[],
  variants: Variants,
  words = 100,
): Promise<Contest> {
  const summaries: Record<string, Summary[]> = {};
  for (const [name, options] of Object.entries(variants)) {
    summaries[name] = [];
    for (const { documents, query, known } of clusters)
      summaries[name].push(await summarize(documents, { parser, query, known, words, ...options }));
  }
  const linesOf = ({ sentences }: Summary): string => sentences.map(({ text }) => text).join("\n");
  const sourced = clusters.map((cluster) => ({
    ...cluster,
    sources: parser.split(cluster.documents).map(({ text }) => text),
  }));
  const runs = Object.entries(summaries).map(([name, run]) => ({
    name,
    summaries: new Map(run.map((summary, at) => [clusters[at].id, linesOf(summary)])),
  }));
  return { ...compareRuns(sourced, runs, { words }), summaries };
}

export function signedTable(comparison: Comparison): string {
  return `${comparisonTable(comparison)}\n\n\`${comparison.signature}\``;
}

/** As printed, or with the edits undone: a pattern may name a weekday, which is printed as its date. */
export function says(pattern: RegExp, { sentences, documents }: Summary, count = Infinity): boolean {
  const first = sentences.slice(0, count);
  const unedited = first.flatMap(({ source, kept, edits }) => {
    const text = documents.find(({ id }) => id === source.document)?.text ?? "";
    const spans = [...kept, ...edits.map(({ span }) => span)].sort((a, b) => a[0] - b[0]);
    return spans.map((span) => text.slice(...span));
  });
  const versions = [first.map(({ text }) => text), unedited];
  return versions.some((pieces) => pattern.test(pieces.join(" ").replace(/\s+/g, " ")));
}

/** Parts B and C of an update task have known documents, and are the ones that are scored. */
export function updatesOf(clusters: readonly TrainingCluster[]): TrainingCluster[] {
  return clusters.filter(({ known }) => known?.length);
}
