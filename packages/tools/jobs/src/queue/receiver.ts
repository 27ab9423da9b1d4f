import { type Job, Worker } from "bullmq";
import type { Failure } from "../failure.js";
import type { Outcome, Settings, Task } from "../job.js";
import { connect, reasonOf, type Server } from "./connection.js";
import { KEEP_SECONDS, type QueuedJob, queueName, redisKey, SEE_OUTCOME, TRIES } from "./contract.js";
import { settingsFromJson } from "./settings-json.js";

// Jobs run in threads, so nothing delays a lock's renewal, and a dead worker can be noticed soon.
const LOCK_MS = 10_000;
const STALL_CHECK_MS = 2_000;

/** The rest come from the input or the options, and would be the same on any worker. */
const WORTH_RETRYING: ReadonlySet<Failure["code"]> = new Set(["expert", "service", "internal"]);

export interface ReceiverOptions {
  readonly engine: string;
  readonly concurrency: number;
  readonly run: (task: Omit<Task, "expertUrls">) => Promise<Outcome>;
  readonly onTrouble: (message: string) => void;
}

/** Gives a function that stops taking jobs, and waits for those in hand. */
export async function openReceiver(server: Server, options: ReceiverOptions): Promise<() => Promise<void>> {
  const redis = await connect(server);
  let latest: { readonly settingsDigest: string; readonly settings: Settings } | undefined;

  async function settingsOf(settingsDigest: string): Promise<Settings> {
    if (latest?.settingsDigest === settingsDigest) return latest.settings;
    const json = await redis.get(redisKey("settings", settingsDigest));
    if (json === null) throw new Error("Redis lost the batch's settings. Run the batch again to resume.");
    latest = { settingsDigest, settings: settingsFromJson(json) };
    return latest.settings;
  }

  async function work({ id: key = "", data: { settingsDigest } }: Job<QueuedJob>): Promise<void> {
    const input = await redis.get(redisKey("input", key));
    // An earlier try has stored its outcome, or the documents have expired and a sender will send them again.
    if (input === null) return;
    const settings = await settingsOf(settingsDigest);
    const outcome = await options.run({ job: JSON.parse(input), settingsDigest, settings });
    await redis.set(redisKey("outcome", key), JSON.stringify(outcome), "EX", KEEP_SECONDS);
    if ("failure" in outcome && WORTH_RETRYING.has(outcome.failure.code)) throw new Error(SEE_OUTCOME);
    await redis.del(redisKey("input", key));
  }

  const worker = new Worker(queueName(options.engine), work, {
    connection: redis,
    concurrency: options.concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    maxStalledCount: TRIES - 1,
  });
  worker.on("error", (error) => options.onTrouble(reasonOf(error)));
  await worker.waitUntilReady();

  return async () => {
    // Without the server no job can be handed in, and waiting for that would never end.
    await worker.close(redis.status !== "ready");
    redis.disconnect();
  };
}
