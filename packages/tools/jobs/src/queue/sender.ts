import { setTimeout as sleep } from "node:timers/promises";
import { MasError } from "@mas/tree";
import { type DefaultJobOptions, Queue } from "bullmq";
import { digestOf } from "../digest.js";
import type { Job, Outcome, Runner, Settings } from "../job.js";
import { addressOf, connect, reasonOf, type Server, within } from "./connection.js";
import { KEEP_SECONDS, type QueuedJob, queueName, redisKey, SEE_OUTCOME, TRIES } from "./contract.js";
import { settingsToJson } from "./settings-json.js";

const POLL_MS = 200;
const PATIENCE_SECONDS = 60;
const JOB_OPTIONS: DefaultJobOptions = {
  attempts: TRIES,
  backoff: { type: "exponential", delay: 500 },
  removeOnComplete: { age: KEEP_SECONDS },
  removeOnFail: { age: KEEP_SECONDS },
};

export interface Sender extends Omit<Runner, "capacity"> {
  hasWorkers(): Promise<boolean>;
}

/** Hands jobs to the workers of one engine. It polls, since events sent during an outage would be lost. */
export async function openSender(server: Server, engine: string, settings: Settings): Promise<Sender> {
  const redis = await connect(server);
  const queue = new Queue<QueuedJob>(queueName(engine), { connection: redis });
  // Each failed reconnection is an event. What matters is whether commands get their answers.
  queue.on("error", () => {});
  const settingsDigest = digestOf(settings);
  const closing = new AbortController();
  let storing: Promise<void> | undefined;

  async function storeSettings(): Promise<void> {
    const key = redisKey("settings", settingsDigest);
    const stored = await redis.expire(key, KEEP_SECONDS);
    if (!stored) await redis.set(key, settingsToJson(settings), "EX", KEEP_SECONDS);
  }

  async function send(job: Job, key: string): Promise<void> {
    storing ??= storeSettings().finally(() => {
      storing = undefined;
    });
    await storing;
    await redis.set(redisKey("input", key), JSON.stringify(job), "EX", KEEP_SECONDS);
    await queue.add("summarize", { settingsDigest }, { ...JOB_OPTIONS, jobId: key });
  }

  /** A job is unknown when it is new, if the server restarts without its data, and once its outcome was found expired. */
  async function advance(job: Job, key: string): Promise<Outcome | undefined> {
    const state = await queue.getJobState(key);
    if (state === "unknown") await send(job, key);
    if (state !== "completed" && state !== "failed") return undefined;
    const [finished, stored] = await Promise.all([queue.getJob(key), redis.get(redisKey("outcome", key))]);
    if (!finished?.finishedOn) return undefined;
    await redis.del(redisKey("input", key), redisKey("outcome", key));
    await queue.remove(key);
    const outcome: Outcome | undefined = stored === null ? undefined : JSON.parse(stored);
    if (state === "completed" || (outcome && "summary" in outcome)) return outcome;
    const reason = finished.failedReason === SEE_OUTCOME ? outcome?.failure.message : finished.failedReason;
    if (reason === undefined) return undefined;
    return { failure: { code: "service", message: `Failed in ${TRIES} tries. ${reason}` } };
  }

  function giveUp(error: unknown): never {
    const cause = `Redis at ${addressOf(server)} failed (${reasonOf(error)})`;
    throw new MasError("service", `${cause}. Mend it, and run the same command to resume.`);
  }

  return {
    async run(job, key) {
      for (;;) {
        const outcome = await within(PATIENCE_SECONDS, advance(job, key)).catch(giveUp);
        if (outcome) return outcome;
        await sleep(POLL_MS);
        closing.signal.throwIfAborted();
      }
    },
    // CLIENT LIST names the clients of every database. Some hosted servers forbid it, and then a worker is assumed.
    hasWorkers: () =>
      queue.getWorkers().then(
        (workers) => workers.some(({ db }) => db === undefined || Number(db) === redis.options.db),
        () => true,
      ),
    async close() {
      closing.abort();
      redis.disconnect();
      await queue.close();
    },
  };
}
