import { cpSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pack, packagePath, ROOT } from "../workspace.js";

/** The project is on no registry, so a new expert gets these as tarballs. */
const VENDORED = ["tree", "text", "experts"];

/** Puts what `mas new-expert` copies beside the bundled CLI. */
export function copyTemplate(folder: string): void {
  const template = resolve(folder, "template");
  rmSync(template, { recursive: true, force: true });
  cpSync(join(ROOT, "apps/cli/template"), template, { recursive: true });
  cpSync(join(ROOT, "examples"), join(template, "examples"), { recursive: true });
  for (const name of VENDORED)
    pack(join(ROOT, packagePath(name)), join(template, "vendor", `mas-${name}.tgz`));
}
