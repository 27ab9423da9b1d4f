import { readdir } from "node:fs/promises";
import { basename, extname, join, resolve } from "node:path";
import type { Treebank } from "@mas/parser/train";
import { filesToRead, type ReadOptions } from "@mas/read";
import {
  type Cluster,
  type ClusterLabels,
  type Compression,
  readClusters,
  readCompressions,
  readLabels,
  readText,
} from "@mas/read/node";

type FromCorpus<Item> = Item & { readonly corpus: string };

export interface TrainingData {
  readonly clusters: FromCorpus<Cluster & { readonly labels?: ClusterLabels }>[];
  readonly compressions: FromCorpus<Compression>[];
  readonly treebanks: Treebank[];
}

const DATA_FILE = /\.(?:jsonl|ndjson|mrg|ptb|trees?)$/i;
const HELD_OUT_FILE = /(?:^|[-_.])(?:dev|test)\.[^.]+$/i;

/** Sorts any mix of paths by what they hold. A bad cluster stops it: a model must not quietly learn from less. */
export async function readTrainingData(
  paths: readonly string[],
  options: ReadOptions,
): Promise<TrainingData> {
  const data: TrainingData = { clusters: [], compressions: [], treebanks: [] };
  const labelFiles: string[] = [];

  async function addClusters(path: string, corpus: string): Promise<void> {
    for await (const cluster of readClusters(path, options)) {
      if ("error" in cluster) throw cluster.error;
      data.clusters.push({ ...cluster, corpus });
    }
  }

  async function addFile(path: string): Promise<void> {
    const corpus = basename(path, extname(path));
    const text = await readText(path, options);
    if (text.trimStart().startsWith("(")) data.treebanks.push({ name: basename(path), text });
    else if (/"(?:briefing|cuts|drafts|tellings)"\s*:\s*\[/.test(text) && !/"documents"\s*:/i.test(text))
      labelFiles.push(path);
    else if (/"documents"\s*:/i.test(text) || !/"(?:shorter|summaries)"\s*:/i.test(text))
      await addClusters(path, corpus);
    else
      for (const pair of await readCompressions(path, options)) data.compressions.push({ ...pair, corpus });
  }

  async function addFolder(path: string, names: readonly string[]): Promise<void> {
    const files = filesToRead(names).filter((name) => DATA_FILE.test(name));
    if (files.length === 0 || names.includes("docs")) return addClusters(path, basename(resolve(path)));
    for (const name of files) {
      if (!HELD_OUT_FILE.test(name)) await addFile(join(path, name));
      else
        options.onWarning?.(
          `Left out ${join(path, name)}, which looks like test data. Name it to train on it.`,
        );
    }
  }

  for (const path of new Set(paths)) {
    // Whatever is not a readable folder is tried as a file, whose reader says what is wrong with it.
    const names = await readdir(path).catch(() => undefined);
    await (names ? addFolder(path, names) : addFile(path));
  }
  const labels = await readLabels(labelFiles, options);
  const given = new Set(data.clusters.map(({ id }) => id));
  const unused = [...labels.keys()].filter((id) => !given.has(id));
  if (unused.length > 0)
    options.onWarning?.(
      `Left out the labels of ${unused.length} clusters that were not given, such as "${unused[0]}".`,
    );
  return {
    ...data,
    clusters: data.clusters.map((cluster) => ({ ...cluster, labels: labels.get(cluster.id) })),
  };
}
