import { parentPort } from "node:worker_threads";
import type { Progress } from "@mas/summarize";
import type { Outcome, Task } from "./job.js";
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
  let announced: string | undefined;
  const onProgress = ({ stage }: Progress): void => {
    if (stage !== announced) parentPort?.postMessage({ stage });
    announced = stage;
  };
  return runJob(job, settings, { experts: await Promise.all(imported), onProgress });
}
