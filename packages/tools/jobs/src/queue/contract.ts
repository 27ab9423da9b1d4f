/**
 * What a sender puts on the queue, under the job's key as its id. BullMQ copies results into an event stream,
 * and drops an old job only when a later one ends. So it gets digests alone: documents, outcomes and
 * settings lie under keys of their own, which Redis expires.
 */
export interface QueuedJob {
  readonly settingsDigest: string;
}

/** How long Redis keeps settings, and documents and outcomes that nobody has collected. */
export const KEEP_SECONDS = 7 * 24 * 60 * 60;

/** BullMQ gets this in place of a failure's own message, which may quote a document. */
export const SEE_OUTCOME = "The job's outcome holds the reason.";

export const TRIES = 3;

/**
 * `engine` is a digest of the build and the outside experts. Each has a queue of its own, so a job only
 * meets a worker that gives what a local run would, and no job ever names code for a worker to load.
 */
export function queueName(engine: string): string {
  return `mas-${engine}`;
}

/** Settings lie under their digest, and a job's input and outcome under its key. */
export function redisKey(kind: "settings" | "input" | "outcome", digest: string): string {
  return `mas:${kind}:${digest}`;
}
