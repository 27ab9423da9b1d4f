import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

export interface Workspace {
  readonly folder: string;
  readonly name: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, { readonly types: string }>>;
}

export function workspacesIn(group: "packages" | "apps"): Workspace[] {
  return readdirSync(join(ROOT, group)).map((name) => {
    const folder = join(ROOT, group, name);
    return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
}

/** Packs a built package as it would be published. */
export function pack(folder: string, tarball: string): void {
  const pnpm = join(ROOT, "node_modules/pnpm/bin/pnpm.cjs");
  execFileSync(process.execPath, [pnpm, "pack", "--out", tarball], { cwd: folder, stdio: "pipe" });
}
