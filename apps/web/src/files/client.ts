import { checkFileSize } from "@mas/read";
import { MasError } from "@mas/tree";
import { transfer } from "comlink";
import { WorkerQueue } from "../workers/queue.js";
import { spawnWorker } from "../workers/spawn.js";
import type { NamedFile } from "./gather.js";
import type { Contents, FileOptions, ReaderApi } from "./reader.worker.js";
import workerPath from "./reader.worker.js?worker&url";

/** Files have a worker of their own, so that a long PDF does not hold up the steering. */
const reader = new WorkerQueue<ReaderApi>(() => spawnWorker(workerPath));

export function readFile(
  { name, load }: NamedFile,
  options: FileOptions,
  signal: AbortSignal,
): Promise<Contents> {
  // Chromium refuses a chosen file that was saved again since.
  const unreadable = (cause: unknown): never => {
    const message = `${name}: it has changed or moved, or is locked. Choose it again.`;
    throw new MasError("input", message, { cause });
  };
  return reader.run(async (remote) => {
    const blob = await load().catch(unreadable);
    checkFileSize(name, blob.size);
    const bytes = new Uint8Array(await blob.arrayBuffer().catch(unreadable));
    return remote.read(name, transfer(bytes, [bytes.buffer]), options);
  }, signal);
}
