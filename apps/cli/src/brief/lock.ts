import { existsSync, readdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MasError } from "@mas/tree";

/** In all it waits a minute, which is longer than the lock of a killed run takes to go stale. */
const RETRIES = { retries: 300, factor: 1, minTimeout: 200 };
/** A run creates its temporary file within this many milliseconds of taking the lock. */
const DRAFT_DELAY = 10_000;

/** Runs `write` while no other briefing writes the file, and clears away what a killed one left. */
export async function whileLocked(path: string, write: () => void): Promise<void> {
  const isDevice =
    statSync(path, { throwIfNoEntry: false })?.isFile() === false || /^\/(?:dev|proc)\//.test(path);
  if (isDevice) return write();
  const file = existsSync(path) ? realpathSync(path) : path;
  const lockedAt = statSync(`${file}.lock`, { throwIfNoEntry: false })?.mtimeMs;
  const { default: lockfile } = await import("proper-lockfile");
  const release = await lockfile.lock(file, { realpath: false, retries: RETRIES }).catch((cause: Error) => {
    throw new MasError(
      "input",
      `Cannot lock ${path}: ${cause.message}. Remove ${file}.lock if no run is under way.`,
      { cause },
    );
  });
  try {
    if (lockedAt !== undefined) removeDrafts(file, lockedAt);
    write();
  } finally {
    await release();
  }
}

/**
 * Removes a killed run's temporary files, which are named FILE.NUMBER. A user's backup may have such a name too, so
 * only files as old as the stale lock go.
 */
function removeDrafts(file: string, lockedAt: number): void {
  const prefix = `${basename(file)}.`;
  for (const name of readdirSync(dirname(file))) {
    if (!name.startsWith(prefix) || !/^\d+$/.test(name.slice(prefix.length))) continue;
    const draft = join(dirname(file), name);
    if (Math.abs(statSync(draft).mtimeMs - lockedAt) < DRAFT_DELAY) rmSync(draft);
  }
}
