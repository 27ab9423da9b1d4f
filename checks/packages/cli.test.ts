import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { emptyProject, tarballOf } from "./project.fixture.js";

const CLI = join(ROOT, "apps/cli");
const ARTICLE = join(ROOT, "packages/read/src/fixtures/article");

async function installed(source) {
  const project = emptyProject();
  await project.run(`npm install ${source}`);
  cpSync(join(ROOT, "examples"), project.folder, { recursive: true });
  return project;
}

test.each([
  ["its tarball", () => tarballOf(CLI)],
  ["the git URL", () => `git+file://${ROOT}`],
])("mas installs from %s, with its models, threads, readers, solvers and web app", async (_, source) => {
  const { folder, run } = await installed(source());
  const summary = await run("npx mas summarize articles");
  expect(summary).toMatch(/Tamsin Bridge/);
  expect(await run("npx mas summarize articles -o summary.txt && cat summary.txt")).toBe(summary);
  for (const solver of ["highs", "js"])
    expect(await run(`npx mas summarize articles --solver ${solver}`)).toBe(summary);
  await run("npx mas batch clusters.jsonl --out run --jobs 2");
  expect(await run("npx mas eval clusters.jsonl run")).toMatch(/ROUGE-2/);

  const files = ["libreoffice.txt", "typed.md", "chromium.html", "libreoffice.docx", "chromium.pdf"];
  const summaries = await Promise.all(
    files.map((file) => run(`npx mas summarize ${ARTICLE}/${file} --words 50`)),
  );
  expect(new Set(summaries).size).toBe(1);

  const server = spawn(join(folder, "node_modules/.bin/mas"), ["web", "--port", "0"]);
  try {
    const [address] = await once(server.stdout, "data");
    expect(await (await fetch(`${address}`.trim())).text()).toMatch(/<script/);
  } finally {
    server.kill();
  }
  console.log(`Installed size in MB: ${await run("du -sm node_modules")}`);
});

function inventedClusters() {
  const towns = [
    "Oxley",
    "Brandt",
    "Tallow",
    "Wexmoor",
    "Pralin",
    "Lowick",
    "Harne",
    "Selby",
    "Dunmere",
    "Kell",
  ];
  return towns.map((id) => ({
    id,
    documents: ["damaged", "destroyed", "hit"].map(
      (verb) =>
        `A flood ${verb} 40 homes in ${id}. The mayor was away. Shops stayed open. It may rain again.`,
    ),
    references: [`A flood left 40 homes in ${id} empty.`],
  }));
}

test("a stranger follows the guide: scaffold, test, use, train and measure an expert", async () => {
  const { folder, run } = await installed(tarballOf(CLI));
  await run("npx mas new-expert my-expert");
  await expect(run("npx mas new-expert my-expert")).rejects.toThrow(/already exists/);
  await expect(run("npx mas new-expert style")).rejects.toThrow(/is taken/);
  expect(await run("cd my-expert && npm install && npm test")).toMatch(/fail 0/);
  const { sentences } = JSON.parse(
    await run("npx mas summarize articles --expert ./my-expert --format json"),
  );
  expect(sentences[0].scores).toHaveProperty("my-expert");

  writeFileSync(
    join(folder, "own.jsonl"),
    inventedClusters()
      .map((cluster) => JSON.stringify(cluster))
      .join("\n"),
  );
  await run("npx mas train all own.jsonl --out models && npx mas train ./my-expert own.jsonl --out models");
  expect(JSON.parse(readFileSync(join(folder, "models/my-expert.json"), "utf8")).trainedOn).toEqual(["own"]);
  await run("npx mas batch clusters.jsonl --out before");
  await run("npx mas batch clusters.jsonl --out after --expert ./my-expert --models models");
  expect(await run("npx mas eval clusters.jsonl before after")).toMatch(/\| after +\| +\d+\.\d\d/);
});
