import { symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { brief } from "@mas/brief";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { serve } from "../../../../packages/base/fetch/src/server.fixture.js";
import { BRIDGE, enterFolder, FERRY, mas, write } from "../cli.fixture.js";
import { openFolders } from "./folders.js";
import { createServer } from "./server.js";

vi.mock("@mas/brief", { spy: true });

const CROWN = "Thieves stole a medieval crown from the Dunmere Museum.";
const PRIVATE = "The safe in the cellar holds the family's gold.";

async function clientOf(...folders: string[]) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer({ folders: await openFolders(folders, {}), parser: { kind: "builtin" } }).connect(far);
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(near);
  onTestFinished(() => client.close());
  // The client checks each result against the output schema that it has seen.
  await client.listTools();
  return client;
}

async function connect(...folders: string[]) {
  const client = await clientOf(...folders);
  return async (name: string, args = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: args });
    return { isError, text: content.map(({ text }) => text).join("\n") };
  };
}

beforeEach(() => {
  vi.stubGlobal("BUILD_DIGEST", "test");
  enterFolder({
    "news/a.txt": `${BRIDGE} ${FERRY}`,
    "news/more/b.txt": CROWN,
    "news-private/c.txt": PRIVATE,
  });
});

it("summarizes, answers and briefs, with sources", async () => {
  const call = await connect("news");
  expect((await call("summarize", { paths: ["a.txt"] })).text).toMatch(
    /Orrin bridge.*\[1\].*Sources.*a\.txt/s,
  );
  const ask = async (question: string) =>
    JSON.parse((await call("ask", { question, paths: [resolve("news")], format: "json" })).text);
  expect(await ask("What did thieves steal?")).toMatchObject({
    answered: true,
    text: expect.stringContaining("crown"),
  });
  expect(await ask("Who won the chess match?")).toMatchObject({ answered: false });
  expect(JSON.parse((await call("brief", { paths: ["."], format: "json" })).text).stories).toHaveLength(2);
  expect((await call("brief", { paths: ["."], known: ["a.txt"] })).text).toContain("medieval crown");
});

it("lets the assistant be the editor", async () => {
  const call = await connect("news");
  const { text } = await call("get_editor_brief", { paths: ["a.txt"], words: 25 });
  expect(text).toContain(`[2] ${FERRY}`);
  const id = /id: (\w+)/.exec(text)[1];
  expect(await call("submit_edit", { id, lines: ["[2] A cheap ferry will carry commuters."] })).toEqual({
    isError: true,
    text: expect.stringContaining('[2] The sentence does not have "cheap"'),
  });
  const cut = BRIDGE.replace("Orrin ", "");
  const lines = [`[2] ${FERRY}`, `[1] ${cut}`];
  expect((await call("submit_edit", { id, lines })).text).toContain(`${FERRY} [1] ${cut} [1]`);
  expect((await call("submit_edit", { id: "other", lines })).text).toContain("get_editor_brief");
});

it("reads only inside its folders", async () => {
  symlinkSync(resolve("news-private/c.txt"), "news/link.txt");
  symlinkSync(resolve("news-private"), "news/linked");
  const call = await connect("news");
  for (const path of [
    "../news-private/c.txt",
    resolve("news-private"),
    "link.txt",
    "linked/c.txt",
    "..",
    "-",
    "a\0",
  ]) {
    const refused = { isError: true, text: expect.stringContaining("There is no file or folder") };
    expect(await call("summarize", { paths: [path] })).toEqual(refused);
    expect(await call("get_editor_brief", { paths: ["a.txt"], known: [path] })).toEqual(refused);
    expect(await call("list_files", { path })).toEqual(refused);
  }
  const { text } = await call("get_editor_brief", { paths: ["."] });
  expect(text).toMatch(/Warning: Skipped .*link\.txt.*outside/);
  expect(text).not.toContain("gold");
  expect((await call("list_files", { path: "." })).text).toBe("a.txt\nmore/");
});

it("with no folder, takes only text", async () => {
  const call = await connect();
  expect(await call("summarize", { paths: ["news/a.txt"] })).toMatchObject({ isError: true });
  const documents = [{ text: BRIDGE, title: "Bridge shut", date: "2024-03-05" }, { text: FERRY }];
  expect((await call("summarize", { documents })).text).toMatch(/Orrin bridge.*Bridge shut.*2024-03-05/s);
});

it("refuses bad arguments, and goes on", async () => {
  const call = await connect("news");
  for (const args of [
    {},
    { paths: ["a.txt"], words: 0 },
    { paths: ["a.txt"], wrods: 5 },
    { documents: [{ text: "" }] },
  ])
    expect((await call("summarize", args)).isError).toBe(true);
  expect((await call("summarize", { paths: ["a.txt"] })).isError).toBe(false);
  expect(await mas("mcp news/a.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a folder"),
  });
});

it("cannot read what list_files hides", async () => {
  const hidden = [".notes.txt", ".git/log.txt", "more/~$b.txt", "page_files/c.txt"];
  write(Object.fromEntries(hidden.map((name) => [`news/${name}`, PRIVATE])));
  write({ "news/page.html": `<p>${CROWN}</p>` });
  symlinkSync(resolve("news/.notes.txt"), "news/notes.txt");
  const call = await connect("news");
  expect((await call("list_files", { path: "." })).text).toBe("a.txt\nmore/\npage.html");
  for (const path of [...hidden, ".git", "notes.txt"])
    expect((await call("summarize", { paths: [path] })).text).toContain("There is no file or folder");
  expect((await call("get_editor_brief", { paths: ["."] })).text).not.toContain("gold");
  expect((await (await connect("news/.git"))("summarize", { paths: ["log.txt"] })).text).toContain("gold");
});

it("gives every result as data too", async () => {
  const client = await clientOf("news");
  const dataOf = async (name: string, args: object) =>
    (await client.callTool({ name, arguments: args })).structuredContent;
  for (const { outputSchema } of (await client.listTools()).tools) expect(outputSchema.type).toBe("object");
  expect(
    await dataOf("passages", { paths: ["."], query: "What did thieves steal?", words: 9 }),
  ).toMatchObject({
    text: CROWN,
    sentences: [{ source: { document: resolve("news/more/b.txt"), start: 0, end: CROWN.length } }],
  });
  expect((await dataOf("summarize", { paths: ["a.txt"], method: "lead", sentences: 1 })).text).toBe(BRIDGE);
  const documents = [
    { text: BRIDGE, date: "2024-03-05" },
    { text: CROWN, date: "2024-03-01" },
  ];
  expect((await dataOf("brief", { documents, since: "2024-03-04" })).stories).toMatchObject([
    { summary: { text: BRIDGE } },
  ]);
});

it.each(["markdown", "json"])("gives a long result in %s pages that lose nothing", async (format) => {
  const client = await clientOf();
  const sentences = Array.from(
    { length: 400 },
    (_, at) => `Ferry number ${at} will carry commuters across the river.`,
  );
  const args = { documents: [sentences.join(" ")], method: "lead", words: 5000, format };
  const pages = [];
  do {
    const cursor = pages.at(-1)?.structuredContent.nextCursor;
    pages.push(await client.callTool({ name: "summarize", arguments: { ...args, cursor } }));
  } while (pages.at(-1).structuredContent.nextCursor);
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(JSON.stringify(page).length).toBeLessThan(50_000);
  expect(pages.map(({ structuredContent }) => structuredContent.text).join(" ")).toBe(sentences.join(" "));
  expect(pages[0].content[1].text).toMatch(/^Sentences 1 to \d+ of 400\. .*cursor/);
  expect((await client.callTool({ name: "summarize", arguments: { cursor: "old:3" } })).isError).toBe(true);
});

it("reports a briefing's progress, and stops when it is cancelled", async () => {
  const client = await clientOf("news");
  const request = { name: "brief", arguments: { paths: ["."] } };
  const onprogress = vi.fn();
  await client.callTool(request, { onprogress });
  expect(onprogress.mock.calls.flat()).toEqual([1, 2].map((progress) => ({ progress, total: 2 })));

  const stop = new AbortController();
  await expect(
    client.callTool(request, { signal: stop.signal, onprogress: () => stop.abort() }),
  ).rejects.toThrow();
  await vi.waitFor(() => expect(vi.mocked(brief).mock.settledResults.at(-1).type).toBe("rejected"));
});

it("fetches only when started so, and then no private address", async () => {
  const site = await serve({ "/": CROWN });
  const read = async (flags) => (await openFolders([], flags)).read([site.url], () => {});
  await expect(read({})).rejects.toThrow("mas mcp --fetch");
  await expect(read({ fetch: true })).rejects.toThrow("private address");
  expect(site.requests).toEqual([]);
});
