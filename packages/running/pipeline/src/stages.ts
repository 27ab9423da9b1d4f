import type { Progress, ProgressOptions } from "./options.js";

/** Reports progress. With a signal it also lets the event loop turn, or an abort could never arrive. */
export async function report(
  { onProgress, signal }: ProgressOptions,
  stage: Progress["stage"],
  done = 0,
  total = 1,
): Promise<void> {
  onProgress?.({ stage, done, total });
  if (!signal) return;
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
}
