import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";
import type { BadCluster, Cluster } from "./cluster.js";
import { readClusterLines } from "./cluster-lines.js";
import { readCorpus } from "./corpus.js";
import { statOf } from "./files.js";

/** The clusters of a corpus folder or a JSON Lines file, one at a time. */
export async function* readClusters(
  path: string,
  options: ReadOptions = {},
): AsyncGenerator<Cluster | BadCluster> {
  const read = statOf(path).isDirectory() ? readCorpus : readClusterLines;
  let isEmpty = true;
  for await (const cluster of read(path, options)) {
    isEmpty = false;
    yield cluster;
  }
  const remedy = "Give a folder of article folders, or a file with one cluster a line";
  if (isEmpty) throw refusal(path, `it has no clusters. ${remedy}.`);
}
