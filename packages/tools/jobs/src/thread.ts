import { parentPort } from "node:worker_threads";
import type { Progress } from "@mas/summarize";
import type { Outcome, StageStart, Task } from "./job.js";
import { runJob } from "./summarizer.js";

let latest: Omit<Task, "job"> | undefined;

/** What a thread of the pool runs. */
export default async function runTask({ job, ...shared }: Task): Promise<Outcome> {
  // Opened models are remembered by the objects that hold them, so the first copy of the settings stays in use.
  if (latest?.settingsDigest !== shared.settingsDigest) latest = shared;
  const { settings } = latest;
  const imported = shared.expertUrls.map(async (url) =>
    (await import("./outside-expert.js")).importExpert(url),
  );
  const stages: StageStart[] = [];
  const onProgress = ({ stage }: Progress): void => {
    if (stage !== stages.at(-1)?.[0]) stages.push([stage, process.uptime()]);
  };
  const outcome = await runJob(job, settings, { experts: await Promise.all(imported), onProgress });
  // In one message, since each wakes the main thread.
  parentPort?.postMessage({ stages });
  return outcome;
}
