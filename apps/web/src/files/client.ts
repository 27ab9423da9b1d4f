import type { ReadOptions } from "@mas/read";
import type { Document } from "@mas/tree";
import { WorkerQueue } from "../workers/queue.js";
import { spawnWorker } from "../workers/spawn.js";
import type { NamedFile } from "./gather.js";
import workerPath from "./reader.worker.js?worker&url";

export type FileOptions = Omit<ReadOptions, "onWarning">;

export interface Contents {
  readonly documents: readonly Document[];
  readonly warnings: readonly string[];
}

export interface ReaderApi {
  read(name: string, blob: Blob, options: FileOptions): Promise<Contents>;
}

export type Reader = (file: NamedFile, options: FileOptions, signal: AbortSignal) => Promise<Contents>;

/** Files have a worker of their own, so that a long PDF does not hold up the steering. */
export function createReader(): Reader {
  const queue = new WorkerQueue<ReaderApi>(() => spawnWorker(workerPath));
  return ({ name, load }, options, signal) =>
    queue.run(async (remote) => remote.read(name, await load(), options), signal);
}
