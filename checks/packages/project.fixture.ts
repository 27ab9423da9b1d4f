import { exec } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { pack } from "../../scripts/workspace.js";

const scratch = mkdtempSync(join(tmpdir(), "mas-packages-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// `npm run` describes this repository to its children, and puts its tools on their path. A user has neither.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:npm_|INIT_CWD|NODE_|VITEST)/.test(name) || /registry|CA_CERTS/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};

/** An empty project outside the checkout. `run` gives a command's output, and throws if it fails. */
export function emptyProject() {
  const folder = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const run = (command) =>
    promisify(exec)(command, { cwd: folder, env }).then(
      ({ stdout }) => stdout,
      (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
    );
  return { folder, run };
}

const packed = new Set();

export function tarballOf(folder) {
  const tarball = join(scratch, `mas-${basename(folder)}.tgz`);
  if (!packed.has(tarball)) pack(folder, tarball);
  packed.add(tarball);
  return tarball;
}
