import type { Job, Outcome, Settings } from "./job.js";
import { importExpert } from "./outside-expert.js";
import { createSummarizer, type Summarizer } from "./summarizer.js";

export interface Task {
  readonly job: Job;
  readonly settings: Settings;
  readonly settingsDigest: string;
  readonly expertUrls: readonly string[];
}

let latest: { readonly settingsDigest: string; readonly summarize: Summarizer } | undefined;

/** What a thread of the pool runs. It keeps its models for as long as the settings stay the same. */
export default async function runTask({ job, settings, settingsDigest, expertUrls }: Task): Promise<Outcome> {
  if (latest?.settingsDigest !== settingsDigest) {
    const experts = await Promise.all(expertUrls.map((url) => importExpert(url)));
    latest = { settingsDigest, summarize: createSummarizer(settings, experts) };
  }
  return latest.summarize(job);
}
