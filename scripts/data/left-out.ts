import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readClusters } from "../../packages/base/read/src/node.js";
import type { Document } from "../../packages/base/tree/src/index.js";
import type { TrainingCluster } from "../../packages/tools/train/src/index.js";
import { ROOT } from "../workspace.js";
import { DATA } from "./corpora.js";

interface Cluster {
  readonly id: string;
  readonly documents: readonly Document[];
  readonly references: readonly string[];
}

/** The `sides` clusters of modern/events.jsonl that, like tac2010, are for measuring only. */
export const LEFT_OUT_SIDES = readFileSync(join(ROOT, "labels/left-out.txt"), "utf8").trim().split("\n");

/** Two articles are one if most of their runs of this many words are the same. */
const RUN_LENGTH = 10;

/** The runs that start at every `step`th word. */
function runsOf({ text }: Document, step: number): string[] {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const runs: string[] = [];
  for (let at = 0; at + RUN_LENGTH <= words.length; at += step)
    runs.push(words.slice(at, at + RUN_LENGTH).join(" "));
  return runs;
}

export async function clustersIn(path: string): Promise<Cluster[]> {
  const clusters: Cluster[] = [];
  for await (const cluster of readClusters(join(DATA, path))) {
    if ("error" in cluster) throw cluster.error;
    clusters.push(cluster);
  }
  return clusters;
}

/** The clusters of modern/events.jsonl that share no article with those that are for measuring. */
export async function trainingEvents(): Promise<Cluster[]> {
  const events = await clustersIn("modern/events.jsonl");
  const measured = [
    ...(await clustersIn("corpora/tac2010")),
    ...events.filter(({ id }) => LEFT_OUT_SIDES.includes(id)),
  ];
  const measuredRuns = new Set(
    measured.flatMap(({ documents }) => documents.flatMap((document) => runsOf(document, 1))),
  );
  const isMeasured = (document: Document): boolean => {
    const runs = runsOf(document, RUN_LENGTH);
    return runs.filter((run) => measuredRuns.has(run)).length > runs.length / 2;
  };
  return events.filter(({ documents }) => !documents.some(isMeasured));
}

/** Those of them that have a reference summary, as the corpus "events". */
export async function summarizedEvents(): Promise<TrainingCluster[]> {
  return (await trainingEvents()).filter(({ references }) => references.length > 0).map(asEvent);
}

export async function leftOutSides(): Promise<TrainingCluster[]> {
  return (await clustersIn("modern/events.jsonl"))
    .filter(({ id }) => LEFT_OUT_SIDES.includes(id))
    .map(asEvent);
}

function asEvent(cluster: Cluster): TrainingCluster {
  return { ...cluster, corpus: "events" };
}
