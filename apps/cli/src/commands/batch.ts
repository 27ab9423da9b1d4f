import { type Failure, raise } from "@mas/jobs";
import { digestOf, engineOf } from "@mas/jobs/digest";
import { type BadCluster, type Cluster, readClusters, readPaths } from "@mas/read/node";
import { MasError } from "@mas/tree";
import pMap from "p-map";
import { checkApart, openRunFolder, type Slot } from "../batch/run-folder.js";
import { inThreads, onQueue } from "../batch/runners.js";
import type { Flags } from "../flags/commands.js";
import { caveatsOf, linesOf, render } from "../render.js";
import { settingsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";
import { enterStage, printStages } from "../terminal/stage-clock.js";

/** The other formats are written as .txt. */
const EXTENSIONS: Readonly<Record<string, string>> = { json: "json", markdown: "md", html: "html" };

/** These would fail every cluster alike, so the first one stops the batch. */
const FATAL: ReadonlySet<Failure["code"]> = new Set(["usage", "model"]);

const SAME_FILE =
  "An earlier cluster has this id, or one that differs only in letter case. Give each its own.";

export async function run([input]: [string], flags: Flags<"batch">, reporter: Reporter): Promise<undefined> {
  checkApart(input, flags.out);
  const { settings, outside } = await settingsOf(flags, reporter);
  // A new key or a longer wait for the editor leaves finished summaries as they are.
  const editor = settings.editor && [settings.editor.url, settings.editor.model];
  const batchDigest = digestOf([engineOf(outside), { ...settings, editor }, flags.format]);
  const reading = { ...flags, onWarning: reporter.warn };
  const knownToAll = flags.known ? await readPaths(flags.known, reading) : [];
  const folder = openRunFolder(flags.out, EXTENSIONS[flags.format] ?? "txt");
  const plan = { settings, outside, jobs: flags.jobs };
  const runner = await (flags.queue === undefined ? inThreads(plan) : onQueue(flags.queue, plan, reporter));
  const stopped = new AbortController();

  function fail(id: string, message: string, slot?: Slot): "failed" {
    slot?.retire();
    reporter.error(`${id}: ${message}`);
    return "failed";
  }

  async function settle(cluster: Cluster | BadCluster): Promise<"written" | "kept" | "failed"> {
    const { id } = cluster;
    const slot = folder.claim(id);
    if ("error" in cluster) return fail(id, cluster.error.message, slot);
    if (!slot) return fail(id, SAME_FILE);
    const job = {
      id,
      documents: cluster.documents,
      query: flags.query ?? cluster.query,
      known: [...cluster.known, ...knownToAll],
    };
    const key = digestOf([batchDigest, job]);
    if (slot.holds(key)) return "kept";

    const outcome = await runner.run(job, key);
    stopped.signal.throwIfAborted();
    if ("failure" in outcome) {
      const { failure } = outcome;
      return FATAL.has(failure.code) ? raise(failure) : fail(id, failure.message, slot);
    }
    const { summary } = outcome;
    // Whether the editor failed and the default method wrote the summary. The next run then asks the editor again.
    const isStandIn = editor && summary.method !== "editor" && summary.anythingNew !== false;
    const text =
      flags.format === "text" ? linesOf(summary) : await render(summary, flags.format, settings.parser);
    slot.write(isStandIn ? digestOf([key, "stand-in"]) : key, text);
    for (const caveat of caveatsOf(summary)) reporter.note(`${id}: ${caveat}`);
    return "written";
  }

  const count = { written: 0, kept: 0, failed: 0, all: 0 };
  try {
    enterStage("read");
    const tally = async (cluster: Cluster | BadCluster): Promise<void> => {
      const result = await settle(cluster);
      count[result]++;
      reporter.progress("Clusters done:", ++count.all);
    };
    await pMap(readClusters(input, reading), tally, { concurrency: runner.capacity });
  } finally {
    stopped.abort();
    await runner.close();
  }
  printStages();
  folder.checkUndisturbed();

  const done = `${count.written} written to ${flags.out}, ${count.kept} already there.`;
  if (count.failed > 0)
    throw new MasError("input", `${count.failed} of ${count.all} clusters failed; ${done}`);
  reporter.note(`Summaries: ${done}`);
}
