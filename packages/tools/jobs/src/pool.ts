import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import { type Failure, failureOf } from "./failure.js";
import type { Outcome, StageStart, Task } from "./job.js";

const OUT_OF_MEMORY: Failure = {
  code: "internal",
  message:
    "It ran out of memory. Split the cluster, or allow more with NODE_OPTIONS=--max-old-space-size=MB.",
};

export interface Pool {
  /** Never rejects: a thread that dies fails its own job and is replaced. */
  run(task: Task): Promise<Outcome>;
  close(): Promise<void>;
}

/**
 * V8 optimizes each thread's code separately, on background threads. With no spare core that slows the work, so only
 * hotter code is optimized. The flag is a threshold of Node 20's V8, which later versions do not take.
 */
function spareTheCompiler(threads: number): void {
  if (threads >= availableParallelism() && process.versions.v8.startsWith("11.3."))
    setFlagsFromString("--interrupt-budget=1000000");
}

/** Threads that run the default export of `file`. They stay, since a new one has to load and compile everything again. */
export function startThreads<Given, Result>(
  file: URL,
  options: { readonly minThreads: number; readonly maxThreads: number; readonly workerData?: unknown },
): Piscina<Given, Result> {
  spareTheCompiler(options.maxThreads);
  const piscina = new Piscina<Given, Result>({
    ...options,
    filename: file.href,
    idleTimeout: Number.POSITIVE_INFINITY,
    // Most objects live for one summary only. A young generation large enough for them spares the collector from
    // copying them.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  // An idle thread that dies has no job to fail, and an unheard error event would end the process.
  piscina.on("error", () => {});
  return piscina;
}

export function failureOfThread(error: unknown): Failure {
  return (error as { code?: string })?.code === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : failureOf(error);
}

/** Its threads start as jobs come. */
export function createPool(threads: number, onStage?: (...start: StageStart) => void): Pool {
  const file = new URL("./thread.js", import.meta.url);
  const piscina = startThreads<Task, Outcome>(file, { minThreads: 1, maxThreads: threads });
  piscina.on("message", ({ stages }: { stages: StageStart[] }) => {
    for (const start of stages) onStage?.(...start);
  });
  return {
    run: (task) => piscina.run(task).catch((error) => ({ failure: failureOfThread(error) })),
    close: () => piscina.destroy(),
  };
}
