import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/workspace.js";
import { emptyProject, tarballOf } from "./project.fixture.js";

const CLI = join(ROOT, "apps/cli");
const ARTICLE = join(ROOT, "packages/base/read/src/fixtures/article");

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
    const served = async (path) => (await fetch(new URL(path, `${address}`.trim()))).text();
    expect(await served("")).toMatch(/<script/);
    const notices = await served("THIRD-PARTY-NOTICES.txt");
    // A font, the page's code, and a worker's with what that holds.
    for (const work of ["SIL OPEN FONT LICENSE", "\npreact ", "\nhighs ", "\nPDF.js"])
      expect(notices).toContain(work);
  } finally {
    server.kill();
  }
  console.log(`Installed size in MB: ${await run("du -sm node_modules")}`);
});

const GUIDE = readFileSync(join(ROOT, "docs/experts.md"), "utf8");
const blocksIn = (language) =>
  [...GUIDE.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

test("a stranger follows the guide to the letter: make, change, train, measure and ship an expert", async () => {
  const { folder, run } = await installed(tarballOf(CLI));
  const follow = (commands, place = "my-expert") =>
    run(`set -e; PATH="$PWD/node_modules/.bin:$PATH"; cd ${place}\n${commands}`);
  const [make, change, train, measure, ship] = blocksIn("sh");
  const explanationIn = (output) => output.slice(output.indexOf("Method default"));

  const first = await follow(make, ".");
  expect(first).toMatch(/fail 0.*scores .*my-expert/s);
  await expect(run("npx mas new-expert my-expert")).rejects.toThrow(/already exists/);
  await expect(run("npx mas new-expert style")).rejects.toThrow(/is taken/);

  const source = join(folder, "my-expert/src/index.ts");
  const [feature] = blocksIn("js");
  writeFileSync(
    source,
    readFileSync(source, "utf8").replace(/^const FEATURES.*\n/m, (line) => line + feature),
  );
  expect(explanationIn(await follow(change))).not.toBe(explanationIn(first));

  await follow(train);
  const trained = JSON.parse(readFileSync(join(folder, "my-expert/trained/my-expert.json"), "utf8"));
  expect(trained.model.weights).toHaveProperty("names a sum of money");
  expect(await follow(measure)).toMatch(/\| runs\/after +\| +\d+\.\d\d/);

  await follow(ship);
  const summarize = "mas summarize examples/articles --format json --expert";
  const atHome = JSON.parse(await follow(`${summarize} .`));
  writeFileSync(join(folder, "my-expert/src/quotes.ts"), blocksIn("ts")[0]);
  const quoted = JSON.parse(await follow(`npx tsc; ${summarize} dist/quotes.js`));
  expect(quoted.sentences[0].source.text).toMatch(/["“]/);

  await run(
    "mv my-expert/*.tgz my-expert/examples . && rm -r my-expert && npm install ./my-expert-0.1.0.tgz",
  );
  expect(JSON.parse(await follow(`${summarize} my-expert`, "."))).toEqual(atHome);
});
