import type { Document } from "../../packages/base/tree/src/index.js";
import type { TrainingCluster } from "../../packages/tools/train/src/index.js";
import { clustersIn } from "./corpora.js";
import { linesOf } from "./lines.js";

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

/** Reading them takes seconds, and several models ask. */
let events: Promise<TrainingCluster[]> | undefined;

/** All of modern/events.jsonl, as the corpus "events". */
export function allEvents(): Promise<TrainingCluster[]> {
  events ??= clustersIn("modern/events.jsonl").then((all) =>
    all.map((one) => ({ ...one, corpus: "events" })),
  );
  return events;
}

/** The `sides` clusters that, like tac2010, are for measuring only. */
export async function leftOutSides(): Promise<TrainingCluster[]> {
  const ids = linesOf("labels/left-out.txt");
  return (await allEvents()).filter(({ id }) => ids.includes(id));
}

/** The events that share no article with the clusters that are for measuring. */
export async function trainingEvents(): Promise<TrainingCluster[]> {
  const measured = [...(await clustersIn("corpora/tac2010")), ...(await leftOutSides())];
  const measuredRuns = new Set(
    measured.flatMap(({ documents }) => documents.flatMap((document) => runsOf(document, 1))),
  );
  const isMeasured = (document: Document): boolean => {
    const runs = runsOf(document, RUN_LENGTH);
    return runs.filter((run) => measuredRuns.has(run)).length > runs.length / 2;
  };
  return (await allEvents()).filter(({ documents }) => !documents.some(isMeasured));
}
