import { WorkerQueue } from "../workers/queue.js";
import { spawnWorker } from "../workers/spawn.js";
import workerPath from "./engine.worker.js?worker&url";
import type { EngineApi } from "./protocol.js";

/** The page's side of the worker that summarizes. */
export const engine = new WorkerQueue<EngineApi>(
  () => spawnWorker(workerPath),
  (remote) => remote.interrupt(),
);
