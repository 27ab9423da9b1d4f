import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

export interface Workspace {
  readonly folder: string;
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly peerDependencies?: Readonly<Record<string, string>>;
  readonly exports?: Readonly<Record<string, { readonly types: string }>>;
}

/** The packages under a folder of the repository, however they are grouped there. */
export function workspacesIn(path: string): Workspace[] {
  const folder = join(ROOT, path);
  const manifest = join(folder, "package.json");
  if (existsSync(manifest)) return [{ ...JSON.parse(readFileSync(manifest, "utf8")), folder }];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "node_modules")
    .flatMap(({ name }) => workspacesIn(join(path, name)));
}

/** The path of `@mas/NAME` from the repository's root. */
export function packagePath(name: string): string {
  const found = workspacesIn("packages").find((workspace) => workspace.name === `@mas/${name}`);
  if (!found) throw new Error(`There is no package @mas/${name}.`);
  return relative(ROOT, found.folder);
}

/** The workspace, then every package of ours that it needs when it runs. */
export function withOurDependencies(workspace: Workspace): Workspace[] {
  const ours = workspacesIn("packages");
  const found = new Set([workspace]);
  for (const { dependencies, peerDependencies } of found) {
    const needs = { ...dependencies, ...peerDependencies };
    for (const other of ours) if (other.name in needs) found.add(other);
  }
  return [...found];
}

/** Packs a built package as it would be published. */
export function pack(folder: string, tarball: string): void {
  const pnpm = join(ROOT, "node_modules/pnpm/bin/pnpm.cjs");
  execFileSync(process.execPath, [pnpm, "pack", "--out", tarball], { cwd: folder, stdio: "pipe" });
}
