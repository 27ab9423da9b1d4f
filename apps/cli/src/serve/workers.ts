import { type Failure, raise } from "@mas/jobs";
import { failureOfThread, startThreads } from "@mas/jobs/pool";
import pLimit from "p-limit";
import type { Models } from "../settings.js";
import { type Task, WARM_UP } from "./routes.js";

export type Answer = { readonly json: string } | { readonly failure: Failure };

export interface Workers {
  /** Never rejects. Once the signal aborts, a task that waits is dropped and one that runs is stopped. */
  run(task: Task, signal: AbortSignal): Promise<Answer>;
  close(): Promise<void>;
}

/**
 * A task is stopped by ending its thread, and a new thread is slow to warm up. So a task first gets this long to
 * finish.
 */
const GRACE_MS = 500;
const CANCELLED: Answer = { failure: { code: "internal", message: "The request was cancelled." } };

/** Resolves once every thread is warm. It fails if the models or the parser cannot be used. */
export async function startWorkers(count: number, models: Models): Promise<Workers> {
  const threads = startThreads<Task, Answer>(new URL("./serve-thread.js", import.meta.url), {
    minThreads: count,
    maxThreads: count,
    workerData: models,
  });
  const inTurn = pLimit(count);

  async function runNow(task: Task, signal: AbortSignal): Promise<Answer> {
    if (signal.aborted) return CANCELLED;
    const stop = new AbortController();
    signal.addEventListener("abort", () => setTimeout(() => stop.abort(), GRACE_MS).unref());
    return threads.run(task, { signal: stop.signal }).catch((error) => ({ failure: failureOfThread(error) }));
  }

  const answers = await Promise.all(
    Array.from({ length: count }, () => runNow(WARM_UP, new AbortController().signal)),
  );
  const failed = answers.find((answer) => "failure" in answer);
  if (failed) return threads.destroy().then(() => raise(failed.failure));
  return { run: (task, signal) => inTurn(runNow, task, signal), close: () => threads.destroy() };
}
