import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, withOurDependencies, workspacesIn } from "../scripts/workspace.js";

const CHANGESET = createRequire(import.meta.url).resolve("@changesets/cli/bin.js");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const [bundler] = workspacesIn("scripts/bundle");
const workspaces = [...workspacesIn("packages"), ...workspacesIn("apps"), bundler];

/** Releases one change in a copy of the manifests, and gives the part of each version that rose. */
function release(name, bump) {
  const copy = mkdtempSync(join(tmpdir(), "mas-release-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const manifestOf = ({ folder }) => join(relative(ROOT, folder), "package.json");
  for (const path of [
    "package.json",
    "pnpm-workspace.yaml",
    ".changeset/config.json",
    ...workspaces.map(manifestOf),
  ])
    cpSync(join(ROOT, path), join(copy, path));
  const config = join(copy, ".changeset/config.json");
  writeFileSync(config, JSON.stringify({ ...readJson(config), changelog: false }));
  writeFileSync(join(copy, ".changeset/change.md"), `---\n"${name}": ${bump}\n---\n\nA change.\n`);
  execFileSync(process.execPath, [CHANGESET, "version"], { cwd: copy, stdio: "pipe" });
  return Object.fromEntries(
    workspaces.map((workspace) => {
      const after = readJson(join(copy, manifestOf(workspace))).version.split(".");
      const risen = workspace.version.split(".").findIndex((part, at) => part !== after[at]);
      return [workspace.name, ["major", "minor", "patch"][risen] ?? "none"];
    }),
  );
}

test("scripts/bundle/package.json leads to every package that an app bundles", () => {
  const followed = withOurDependencies(bundler).map(({ name }) => name);
  const bundled = workspacesIn("apps").flatMap(({ devDependencies }) => Object.keys(devDependencies));
  const ours = workspacesIn("packages").map(({ name }) => name);
  expect(bundled.filter((name) => ours.includes(name) && !followed.includes(name))).toEqual([]);
});

test("a patch to one expert releases the apps, and no other expert", () => {
  expect(release("@mas/expert-style", "patch")).toMatchObject({
    "@mas/cli": "patch",
    "@mas/worker": "patch",
    "@mas/expert-bigrams": "none",
  });
});

test("a minor release of the parser is no major one for its peer", () => {
  const risen = release("@mas/parser", "minor");
  expect(risen["@mas/cli"]).toBe("patch");
  expect(Object.values(risen)).not.toContain("major");
});
