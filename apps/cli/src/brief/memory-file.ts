import { readFileSync } from "node:fs";
import { type Memory, mergeMemories, parseMemory } from "@mas/brief";
import { MasError } from "@mas/tree";
import { writeOutput } from "../output-file.js";
import { whileLocked } from "./lock.js";

/** A file that is missing or empty is a first run. */
export function readMemoryFile(path: string): Memory | undefined {
  let data: unknown;
  try {
    const text = readFileSync(path, "utf8").trim();
    if (text === "") return undefined;
    data = JSON.parse(text);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") return undefined;
    if (code)
      throw new MasError("input", `${path} cannot be read (${code}). Check its permissions.`, { cause });
  }
  return parseMemory(data, path);
}

/** Adds to what the file holds now, which another run may have stored since this one began. */
export function writeMemoryFile(path: string, memory: Memory): Promise<void> {
  return whileLocked(path, () =>
    writeOutput(`${JSON.stringify(mergeMemories(readMemoryFile(path), memory), null, 1)}\n`, path),
  );
}
