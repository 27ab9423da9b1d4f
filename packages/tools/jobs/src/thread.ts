import { parentPort } from "node:worker_threads";
import type { Outcome, Task } from "./job.js";
import { importExpert } from "./outside-expert.js";
import { createSummarizer, type Summarizer } from "./summarizer.js";

let latest: { readonly settingsDigest: string; readonly summarize: Summarizer } | undefined;

/** What a thread of the pool runs. It keeps its models for as long as the settings stay the same. */
export default async function runTask({ job, settings, settingsDigest, expertUrls }: Task): Promise<Outcome> {
  if (latest?.settingsDigest !== settingsDigest) {
    const experts = await Promise.all(expertUrls.map((url) => importExpert(url)));
    latest = { settingsDigest, summarize: createSummarizer(settings, experts) };
  }
  let announced: string | undefined;
  return latest.summarize(job, ({ stage }) => {
    if (stage !== announced) parentPort?.postMessage({ stage });
    announced = stage;
  });
}
