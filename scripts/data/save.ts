import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ModelFile, makeModelFile } from "../../packages/base/tree/src/index.js";
import { packagePath, ROOT, workspacesIn } from "../workspace.js";

/** Writes a file of the project, whole or not at all. */
export function save(path: string, contents: string | Uint8Array): void {
  const target = join(ROOT, path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.part`, contents);
  renameSync(`${target}.part`, target);
}

/** Writes a model into the package `@mas/FOLDER`, and prints its scores. */
export function saveModel(
  folder: string,
  { name, ...rest }: Omit<ModelFile, "formatVersion" | "version">,
): void {
  const path = packagePath(folder);
  const file = makeModelFile({ name, version: workspacesIn(path)[0].version, ...rest });
  save(`${path}/models/${name}.json`, `${JSON.stringify(file)}\n`);
  console.log(name, file.scores);
}
