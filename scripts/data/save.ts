import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../workspace.js";

/** Writes a file of the project, whole or not at all. */
export function save(path: string, contents: string | Uint8Array): void {
  const target = join(ROOT, path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.part`, contents);
  renameSync(`${target}.part`, target);
}
