import { join, resolve } from "node:path";
import { type Cluster, readClusters, readLabels } from "../../packages/base/read/src/node.js";
import type { TrainingCluster } from "../../packages/tools/train/src/index.js";
import { ROOT } from "../workspace.js";

/** The folder that holds corpora/, reading/ and the rest. None of it is part of the project. */
export const DATA = resolve(process.env.MAS_DATA ?? join(ROOT, "../shared"));

export const CORPORA = ["tac2009", "tac2010", "duc2006", "duc2007-update"] as const;
/** These have labels, and no reference summaries. */
export const MODERN = ["outlets", "web-news"] as const;
export type Corpus = (typeof CORPORA | typeof MODERN)[number];

/** A relative path starts in the data folder. A bad cluster stops the run. */
export async function clustersIn(path: string): Promise<Cluster[]> {
  const clusters: Cluster[] = [];
  for await (const cluster of readClusters(resolve(DATA, path))) {
    if ("error" in cluster) throw cluster.error;
    clusters.push(cluster);
  }
  return clusters;
}

export async function loadCorpus(corpus: Corpus): Promise<TrainingCluster[]> {
  const path = MODERN.some((name) => name === corpus) ? `modern/${corpus}.jsonl` : `corpora/${corpus}`;
  const labels = await readLabels([join(DATA, "reading/labels.jsonl")]);
  return (await clustersIn(path)).map((cluster) => ({ ...cluster, corpus, labels: labels.get(cluster.id) }));
}

export async function loadCorpora(corpora: readonly Corpus[]): Promise<TrainingCluster[]> {
  return (await Promise.all(corpora.map(loadCorpus))).flat();
}
