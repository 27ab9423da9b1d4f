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
    let grace: NodeJS.Timeout | undefined;
    const stopSoon = (): void => {
      grace = setTimeout(() => stop.abort(), GRACE_MS);
    };
    signal.addEventListener("abort", stopSoon);
    try {
      return await threads.run(task, { signal: stop.signal });
    } catch (error) {
      return { failure: failureOfThread(error) };
    } finally {
      signal.removeEventListener("abort", stopSoon);
      clearTimeout(grace);
    }
  }

  const workers: Workers = {
    run: (task, signal) => inTurn(runNow, task, signal),
    close: () => threads.destroy(),
  };
  const tries = Array.from({ length: count }, () => workers.run(WARM_UP, new AbortController().signal));
  for (const answer of await Promise.all(tries)) {
    if (!("failure" in answer)) continue;
    await workers.close();
    raise(answer.failure);
  }
  return workers;
}
