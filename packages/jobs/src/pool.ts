import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import { failureOf } from "./failure.js";
import type { Outcome } from "./job.js";
import type { Task } from "./thread.js";

export interface Pool {
  /** Never rejects: a thread that dies fails its own job and is replaced. */
  run(task: Task): Promise<Outcome>;
  close(): Promise<void>;
}

/**
 * Each thread's code is compiled apart, in the background. With no core to spare that slows the work, so only
 * hotter code is optimized. The flag is a threshold of Node 20's V8, which later versions do not take.
 */
function spareTheCompiler(threads: number): void {
  if (threads >= availableParallelism() && process.versions.v8.startsWith("11.3."))
    setFlagsFromString("--interrupt-budget=1000000");
}

/** Threads start as jobs come, and stay, since a new one has to load and compile everything again. */
export function createPool(threads: number): Pool {
  spareTheCompiler(threads);
  const piscina = new Piscina<Task, Outcome>({
    filename: new URL("./thread.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: threads,
    idleTimeout: Number.POSITIVE_INFINITY,
  });
  // An idle thread that dies has no job to fail, and an unheard error event would end the process.
  piscina.on("error", () => {});
  return {
    run: (task) => piscina.run(task).catch((error) => ({ failure: failureOf(error) })),
    close: () => piscina.destroy(),
  };
}
