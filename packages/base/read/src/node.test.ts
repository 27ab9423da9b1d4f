import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readClusters, readCompressions, readPaths } from "./node.js";

const FERRY = "The ferry that serves the island has been in the yard since March.";

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "mas-read-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function clustersIn(path) {
  const clusters = [];
  for await (const cluster of readClusters(path)) clusters.push(cluster);
  return clusters;
}

test("a folder is read by name, once, without its hidden files", async () => {
  const folder = folderOf({ "10.txt": FERRY, "2.txt": FERRY, "old/1.txt": FERRY, ".DS_Store": "\0" });
  symlinkSync(folder, join(folder, "old/loop"));
  expect((await readPaths([folder])).map(({ id }) => basename(id))).toEqual(["2.txt", "10.txt", "1.txt"]);
});

test("a bad file in a folder gets a warning, and a named one is refused", async () => {
  const folder = folderOf({ "a.txt": FERRY, "b.pdf": "%PDF-1.4 and no more" });
  const warnings = [];
  expect(await readPaths([folder], { onWarning: (line) => warnings.push(line) })).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining("b.pdf")]);
  await expect(readPaths([join(folder, "a.txt"), join(folder, "b.pdf")])).rejects.toThrow(/b\.pdf/);
  await expect(readPaths([join(folder, "c.txt")])).rejects.toThrow(/c\.txt.*no such file/);
});

test("a named file with no text gets a warning, unless it is the only one", async () => {
  const folder = folderOf({ "a.txt": FERRY, "b.txt": "", "c.json": " \n", "d.html": "<p></p>" });
  const paths = ["a.txt", "b.txt", "c.json", "d.html"].map((name) => join(folder, name));
  const warnings = [];
  expect(await readPaths(paths, { onWarning: (line) => warnings.push(line) })).toHaveLength(1);
  expect(warnings).toEqual([/b\.txt/, /c\.json/, /d\.html/].map((name) => expect.stringMatching(name)));
  await expect(readPaths([paths[1]])).rejects.toThrow(/b\.txt.*empty/);
});

test("a cluster's documents keep their citations, in any encoding that has a mark", async () => {
  const document = { text: FERRY, url: "https://tidings.example/ferry", source: "Tidings" };
  const line = `\ufeff${JSON.stringify({ id: "a", documents: [document] })}\n`;
  const folder = folderOf({ "a.jsonl": Buffer.from(line, "utf16le") });
  expect(await clustersIn(join(folder, "a.jsonl"))).toMatchObject([{ documents: [document] }]);
});

test("a corpus gives each cluster its topic, its references and the earlier parts", async () => {
  const article = (id) => `<doc><docno>${id}</docno><text>${FERRY}</text></doc>`;
  const folder = folderOf({
    "topics.xml": '<topic id="D0101A"><title>Ferries</title></topic>',
    "docs/D0101A-A/one": article("one"),
    "docs/D0101A-B/two": article("two"),
    "models/D0101-B.M.100.A.C": "No ferry.",
  });
  expect(await clustersIn(folder)).toMatchObject([
    { id: "D0101A-A", query: "Ferries", known: [], references: [] },
    { id: "D0101A-B", documents: [{ id: "two" }], known: [{ id: "one" }], references: ["No ferry."] },
  ]);
});

test("a bad line spoils its own cluster only", async () => {
  const lines = [
    `{"id": 1, "documents": ["${FERRY}"]}`,
    "{",
    "",
    `{"ID": "c", "Documents": [{"text": "${FERRY}"}]}`,
  ];
  const clusters = await clustersIn(join(folderOf({ "a.jsonl": `\ufeff${lines.join("\r\n")}` }), "a.jsonl"));
  expect(clusters.map(({ id, error }) => [id, error?.code])).toEqual([
    ["1", undefined],
    ["line 2", "input"],
    ["c", undefined],
  ]);
});

test("a sentence with two shorter forms gives two compressions", async () => {
  const folder = folderOf({ "a.jsonl": '{"source": "a b c", "shorter": ["a b", "a"]}' });
  expect((await readCompressions(join(folder, "a.jsonl"))).map(({ shorter }) => shorter)).toEqual([
    "a b",
    "a",
  ]);
});
