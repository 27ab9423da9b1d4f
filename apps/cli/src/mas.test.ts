// What only a real process shows: the bundle, threads, signals and pipes.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { bundle } from "../../../scripts/bundle/bundle.js";
import { BRIDGE, EXAMPLES, enterFolder, FERRY, filesIn, jsonLines } from "./cli.fixture.js";

// While the file "hold" exists, it keeps the CPU busy on any cluster about a ferry.
const SLOW_EXPERT = `import { existsSync, writeFileSync } from "node:fs";
export default { name: "slow", version: "1.0.0", model: null, advise({ documents }) {
  if (/ferry/.test(documents[0].text)) for (writeFileSync("busy", ""); existsSync("hold"); );
  return {};
} };`;

const folder = join(import.meta.dirname, `../.cache/test-${process.pid}`);
let bin: string;

beforeAll(async () => {
  bin = await bundle("cli", folder);
  return () => rmSync(folder, { recursive: true });
});

function start(line: string, ...more: string[]) {
  const child = spawn(process.execPath, [bin, ...line.split(" "), ...more]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
  return { child, ended: ended.then(([[status, signal], stderr]) => ({ status, signal, stderr })) };
}

const untilExists = (path: string) => vi.waitUntil(() => existsSync(path), { timeout: 30_000 });

it("reads standard input, and finds its models and its solver", async () => {
  const { child, ended } = start("summarize - --solver highs --extractive --words 11 --quiet");
  child.stdin.end(BRIDGE);
  expect(await text(child.stdout)).toBe(`${BRIDGE}\n`);
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

it("gives the same summary with its code cache as without, and writes the cache once", () => {
  const cache = join(folder, "cache");
  rmSync(cache, { recursive: true, force: true });
  const [first, second] = [1, 2].map(() => {
    const args = [bin, "summarize", `${EXAMPLES}/articles`, "--format", "json"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    return {
      status,
      stdout,
      stderr,
      files: readdirSync(cache).map((name) => statSync(join(cache, name)).mtimeMs),
    };
  });
  expect(first).toMatchObject({ status: 0, stderr: "", files: [expect.any(Number)] });
  expect(second).toEqual(first);
});

it.each(["chromium.pdf", "libreoffice.docx", "chromium.html"])(
  "finds the library that reads %s",
  async (name) => {
    const { child, ended } = start(
      "read",
      join(EXAMPLES, "../packages/base/read/src/fixtures/article", name),
    );
    expect((await text(child.stdout)).length).toBeGreaterThan(500);
    expect((await ended).status).toBe(0);
  },
);

it("ends quietly when its reader has gone", async () => {
  const { child, ended } = start("summarize - --method lead");
  child.stdout.destroy();
  child.stdin.end(BRIDGE);
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

it("obeys Ctrl-C while the CPU is busy", async () => {
  enterFolder({ "a.txt": FERRY, "slow.mjs": SLOW_EXPERT, hold: "" });
  const { child, ended } = start("summarize a.txt --expert ./slow.mjs -o out.txt");
  await untilExists("busy");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "" });
  expect(existsSync("out.txt")).toBe(false);
});

it("writes the same files with two threads as with one", async () => {
  enterFolder();
  const runs = [1, 2].map((jobs) =>
    start(`batch --words 40 --jobs ${jobs} --out ${jobs}`, `${EXAMPLES}/clusters.jsonl`),
  );
  for (const { ended } of runs) expect((await ended).status).toBe(0);
  expect(Object.keys(filesIn("2"))).toHaveLength(3);
  expect(filesIn("2")).toEqual(filesIn("1"));
});

it("resumes a batch that was killed", async () => {
  const clusters = jsonLines({ id: "a", documents: [BRIDGE] }, { id: "b", documents: [FERRY] });
  enterFolder({ "in.jsonl": clusters, "slow.mjs": SLOW_EXPERT, hold: "" });
  const line = "batch in.jsonl --out run --jobs 2 --method icsi --expert ./slow.mjs";
  const first = start(line);
  await untilExists("run/a.txt");
  first.child.kill("SIGKILL");
  await first.ended;
  expect(filesIn("run")).toEqual({ "a.txt": `${BRIDGE}\n` });
  rmSync("hold");
  expect((await start(line).ended).stderr).toContain("1 written to run, 1 already there");
  expect(filesIn("run")).toEqual({ "a.txt": `${BRIDGE}\n`, "b.txt": `${FERRY}\n` });
});

it.each([
  ["-o out.json", /^mas: error: Cannot write out\.json: file too large.*\n$/],
  ["> piped.json", /^mas: error: Cannot write standard output: file too large.*\n$/],
])("fails, and keeps the old file, when the disk takes only part of %s", (destination, message) => {
  enterFolder({ "a.txt": `${BRIDGE} ${FERRY} `.repeat(20), "out.json": "earlier" });
  const line = `ulimit -f 1; "$0" "$1" summarize a.txt --method lead --format json ${destination}`;
  const { status, stderr } = spawnSync("sh", ["-c", line, process.execPath, bin], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(message) });
  const { "a.txt": _, "piped.json": __, ...rest } = filesIn(".");
  expect(rest).toEqual({ "out.json": "earlier" });
});

it("outlives a cluster that runs out of memory, even with one job", () => {
  const greedy = SLOW_EXPERT.replace(
    /for \(write.*/,
    "for (const kept = []; ; ) kept.push(new Array(1e4).fill(0.5));",
  );
  const clusters = jsonLines({ id: "a", documents: [FERRY] }, { id: "b", documents: [BRIDGE] });
  enterFolder({ "in.jsonl": clusters, "greedy.mjs": greedy });
  const line = "batch in.jsonl --out run --jobs 1 --method icsi --expert ./greedy.mjs".split(" ");
  const { status, stderr } = spawnSync(process.execPath, ["--max-old-space-size=200", bin, ...line]);
  expect(`${stderr}`).toMatch(/a: It ran out of memory.*\n.*1 of 2 clusters failed/);
  expect(status).toBe(1);
  expect(filesIn("run")).toEqual({ "b.txt": `${BRIDGE}\n` });
});

it.each([
  ["the same summaries", BRIDGE, 0, /2 written/],
  ["other summaries", FERRY, 1, /Another batch.*replaced 1 .*run.a\.txt.*its own --out/],
])("shares its folder with a batch that writes %s", async (_, text, status, message) => {
  enterFolder({
    "in.jsonl": jsonLines({ id: "a", documents: [BRIDGE] }, { id: "b", documents: [FERRY] }),
    "other.jsonl": jsonLines({ id: "a", documents: [text] }),
    "slow.mjs": SLOW_EXPERT,
    hold: "",
  });
  const first = start("batch in.jsonl --out run --jobs 1 --method icsi --expert ./slow.mjs");
  await untilExists("run/a.txt");
  expect((await start("batch other.jsonl --out run --jobs 1 --method lead").ended).status).toBe(0);
  rmSync("hold");
  expect(await first.ended).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

it("keeps the licences of what it bundles", () => {
  const notices = readFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["commander", "highs", "bullmq", "natural"])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));
  // Code that comes inside another package, and a package that ships no licence file.
  expect(notices).toMatch(/^PDF\.js, in unpdf.*\n\nCopyright Mozilla Foundation\n\nApache License/m);
  expect(notices).toMatch(/^css-select \d/m);
  expect(notices).toContain("Georges Menie");
  expect(notices).toMatch(/^sirv .*\n\nCopyright \(c\) Luke Edwards\n\nMIT License\n\nPermission/m);
});

it("serves an assistant over standard input and output, and ends with its input", async () => {
  enterFolder({ "a.txt": BRIDGE });
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, "mcp", "."] }));
  onTestFinished(() => client.close());
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("submit_edit");
  const { content } = await client.callTool({ name: "brief", arguments: { paths: ["a.txt"] } });
  expect(content).toMatchObject([{ text: expect.stringContaining("Orrin bridge") }]);

  const { child, ended } = start("mcp .");
  child.stdin.end();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
