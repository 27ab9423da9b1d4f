import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { main } from "./main.js";

// A thread cannot start from the sources, so its code runs in this one. mas.test.ts has real threads.
vi.mock("@mas/jobs/pool", async () => {
  const { default: run } = await import("../../../packages/tools/jobs/src/thread.js");
  return { createPool: () => ({ run, close: async () => {} }) };
});

export const EXAMPLES = join(import.meta.dirname, "../../../examples");

export const BRIDGE = "The Orrin bridge will stay closed until inspectors finish their work.";
export const FERRY = "A free ferry will carry commuters across the river every ten minutes.";

export function write(files: Record<string, string | Uint8Array>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, contents);
  }
}

/** Makes a fresh folder the current one until the test ends. */
export function enterFolder(files: Record<string, string | Uint8Array> = {}): void {
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "mas-"))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  write(files);
}

/** The files that a user sees in a folder, by name. */
export function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export function jsonLines(...records: unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Runs a command line in this process. A string is split at its spaces. */
export async function mas(line: string, ...more: string[]) {
  const printed = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text, done) => {
      printed[name] += text;
      if (typeof done === "function") done();
      return true;
    }),
  );
  vi.stubGlobal("BUILD_DIGEST", "test");
  try {
    const status = await main([...line.split(" "), ...more]);
    return { status, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
