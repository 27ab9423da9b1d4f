import type { DefaultJobOptions } from "bullmq";
import type { Job } from "../job.js";

/** What a sender puts on the queue. The settings are stored once, apart, because models are large. */
export interface QueuedJob {
  readonly job: Job;
  readonly settingsDigest: string;
}

/** How long Redis keeps settings, and results that no sender has collected. */
export const KEEP_SECONDS = 7 * 24 * 60 * 60;

export const TRIES = 3;

export const JOB_OPTIONS: DefaultJobOptions = {
  attempts: TRIES,
  backoff: { type: "exponential", delay: 500 },
  removeOnComplete: { age: KEEP_SECONDS },
  removeOnFail: { age: KEEP_SECONDS },
};

/**
 * `engine` is a digest of the build and the outside experts. Each has a queue of its own, so a job only
 * meets a worker that gives what a local run would, and no job ever names code for a worker to load.
 */
export function queueName(engine: string): string {
  return `mas-${engine}`;
}

export function settingsKey(settingsDigest: string): string {
  return `mas:settings:${settingsDigest}`;
}
