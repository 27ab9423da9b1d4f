import { MasError } from "@mas/tree";
import { type Remote, wrap } from "comlink";
import { isMasError, NOT_LOADED } from "./failure.js";

/** Starting a worker again costs about this much, so a cancelled job gets as long to stop by itself. */
const GRACE_MS = 2000;

type Job<Api, Result> = (remote: Remote<Api>) => Promise<Result>;

interface Started<Api> {
  readonly remote: Remote<Api>;
  /** Rejects when the worker fails to load or is stopped. A call to a dead worker would never settle. */
  readonly ended: Promise<never>;
  stop(reason: unknown): void;
}

/** Gives a worker one job at a time, and replaces a worker that fails or will not stop. */
export class WorkerQueue<Api> {
  readonly #spawn: () => Worker;
  readonly #interrupt: ((remote: Remote<Api>) => void) | undefined;
  #started: Started<Api> | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(spawn: () => Worker, interrupt?: (remote: Remote<Api>) => void) {
    this.#spawn = spawn;
    this.#interrupt = interrupt;
  }

  /** A job that is cancelled never resolves with a result, and never starts if it is still waiting. */
  run<Result>(job: Job<Api, Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.#last.then(() => this.#runNow(job, signal));
    this.#last = result.catch(() => {});
    return result;
  }

  async #runNow<Result>(job: Job<Api, Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    this.#started ??= this.#start();
    const { remote, ended, stop } = this.#started;
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      this.#interrupt?.(remote);
      deadline = setTimeout(() => stop(signal?.reason), GRACE_MS);
    };
    signal?.addEventListener("abort", cancel);
    try {
      const result = await Promise.race([job(remote), ended]);
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      // A worker remembers an `import()` that failed, so only a new one can try again.
      if (!signal?.aborted && !isMasError(error)) stop(error);
      throw error;
    } finally {
      signal?.removeEventListener("abort", cancel);
      clearTimeout(deadline);
    }
  }

  #start(): Started<Api> {
    const worker = this.#spawn();
    let reject: (reason: unknown) => void;
    const ended = new Promise<never>((_, rejectEnded) => {
      reject = rejectEnded;
    });
    const stop = (reason: unknown): void => {
      worker.terminate();
      this.#started = undefined;
      reject(reason);
    };
    worker.addEventListener("error", () => stop(new MasError("service", NOT_LOADED)));
    return { remote: wrap<Api>(worker), ended, stop };
  }
}
