// The service as a real process, with its threads and its signals.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { bundle } from "../../../../scripts/bundle/bundle.js";
import { BRIDGE, EXAMPLES, enterFolder, FERRY } from "../cli.fixture.js";

const CROWN = "Thieves stole a medieval crown from the Dunmere Museum.";
const JSON_TYPE = { "content-type": "application/json" };
const SHORT = { documents: [BRIDGE] };
const ARTICLES = readdirSync(`${EXAMPLES}/articles`).map((name) =>
  readFileSync(`${EXAMPLES}/articles/${name}`, "utf8"),
);
/** Minutes of work. */
const ENDLESS = {
  method: "ma-ilp",
  solver: "js",
  words: 1000,
  documents: Array.from({ length: 1500 }, (_, at) =>
    ARTICLES[at % ARTICLES.length].replace(/\b[a-z]{6,}/g, `$&${(at % 97).toString(36)}`),
  ),
};

const folder = join(import.meta.dirname, `../../.cache/serve-${process.pid}`);
let bin: string;

beforeAll(async () => {
  bin = await bundle("cli", folder);
  return () => rmSync(folder, { recursive: true });
});

async function serve(flags: string, token = "") {
  const child = spawn(process.execPath, [bin, ...`serve --port 0 ${flags}`.trim().split(" ")], {
    env: { ...process.env, MAS_SERVE_TOKEN: token },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const url = String(await once(child.stdout, "data")).trim();
  /** The body is left for the caller to send. */
  const open = (path: string, headers = {}, method = "POST") => {
    const sent = request(url + path, { method, headers: { ...JSON_TYPE, ...headers } });
    const reply = once(sent, "response").then(async ([got]) => ({
      status: got.statusCode,
      headers: got.headers,
      body: await json(got),
    }));
    return { sent, reply };
  };
  const post = (path: string, body: unknown, headers = {}) => {
    const { sent, reply } = open(path, headers);
    sent.end(typeof body === "string" ? body : JSON.stringify(body));
    return reply;
  };
  const get = async (path: string) => (await fetch(url + path)).json();
  const until = (load: object) =>
    vi.waitFor(async () => expect(await get("/health")).toMatchObject(load), { timeout: 30_000 });
  return { child, url, open, post, get, until };
}

async function serveOnce(flags: string, token?: string) {
  const service = await serve(flags, token);
  onTestFinished(() => void service.child.kill("SIGKILL"));
  return service;
}

describe("with the default settings", () => {
  let service: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    service = await serve("");
    return () => void service.child.kill("SIGKILL");
  });

  it("gives the CLI's JSON", async () => {
    const documents = ARTICLES.map((text, at) => ({ id: `a${at}`, text, date: "2024-03-05T09:30:00Z" }));
    enterFolder({ "in.json": JSON.stringify(documents) });
    const { stdout } = spawnSync(process.execPath, [
      bin,
      ..."summarize in.json --words 60 --format json".split(" "),
    ]);
    const { body } = await service.post("/summarize", { documents, words: 60, query: null });
    expect(body).toEqual(JSON.parse(String(stdout)));
    expect(service.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  });

  it("answers as its OpenAPI document says, and notes what it skipped", async () => {
    const { paths } = await service.get("/openapi.json");
    for (const path of ["/summarize", "/brief", "/passages"]) {
      const { requestBody, responses } = paths[path].post;
      const schemaOf = ({ content }) => z.fromJSONSchema(content["application/json"].schema);
      const sent = schemaOf(requestBody).parse({ documents: [BRIDGE, " ", FERRY], query: "ferry" });
      const { body } = await service.post(path, sent);
      expect(schemaOf(responses[200]).parse(body).notes[0]).toMatch(/skipped "documents#2": no text/);
      expect(schemaOf(requestBody).safeParse({ query: "ferry" }).success).toBe(false);
    }
  });

  it("briefs on what is recent and not in the memory", async () => {
    const documents = [
      { text: BRIDGE, date: "2024-03-05" },
      { text: CROWN, date: "2024-03-01" },
    ];
    const texts = ({ stories }) => stories.map(({ summary }) => summary.text);
    const first = (await service.post("/brief", { documents, since: "2024-03-04" })).body;
    expect(texts(first)).toEqual([BRIDGE]);
    expect(texts((await service.post("/brief", { documents, memory: first.memory })).body)).toEqual([CROWN]);
  });

  it.each([
    ["/summarize", { ...SHORT, word: 5 }, {}, 400, /Did you mean "words"/],
    ["/summarize", { ...SHORT, models: {} }, {}, 400, /no option "models"/],
    ["/summarize", { documents: [{ url: "a.txt" }] }, {}, 400, /Give documents as an array/],
    ["/summarize", {}, {}, 400, /one document or more/],
    ["/summarize", "{'documents'", {}, 400, /not JSON/],
    ["/passages", SHORT, {}, 400, /query/],
    ["/passages", { ...SHORT, query: "bridge", language: "no such code" }, {}, 400, /language/],
    ["/brief", { ...SHORT, since: "lately" }, {}, 400, /since.*YYYY-MM-DD/],
    ["/summarize", { documents: [{ text: BRIDGE, date: "01/02/2024" }] }, {}, 422, /Write it as YYYY-MM-DD/],
    ["/summarize", { ...SHORT, words: 1 }, {}, 422, /Allow more words/],
    ["/summarize", SHORT, { "content-type": "text/plain" }, 415, /Content-Type/],
    ["/summarize", SHORT, { origin: "https://pages.test" }, 403, /Web pages/],
    ["/summarize", SHORT, { host: "pages.test", origin: "http://pages.test" }, 403, /127\.0\.0\.1/],
    ["/summarise", SHORT, {}, 404, /\/summarize/],
  ])("refuses %s with %j and %j", async (path, body, headers, status, message) =>
    expect(await service.post(path, body, headers)).toMatchObject({
      status,
      body: { error: { message: expect.stringMatching(message) } },
    }),
  );

  it("refuses a large body by its stated length, or as it comes", async () => {
    const { sent, reply } = service.open("/summarize", { "content-length": 10_000_001 });
    sent.on("error", () => {}).flushHeaders();
    expect((await reply).status).toBe(413);
    const chunked = await service.post("/summarize", " ".repeat(10_000_001), {
      "transfer-encoding": "chunked",
    });
    expect(chunked.status).toBe(413);
  });

  it("lets a client send all of a refused body before it reads", async () => {
    const { sent, reply } = service.open("/summarize", { connection: "close" });
    const [{ status }] = await Promise.all([reply, once(sent.end(" ".repeat(30_000_000)), "finish")]);
    expect(status).toBe(413);
  });

  it("serves others beside a long input", async () => {
    const long = service.open("/summarize");
    long.reply.catch(() => {});
    await new Promise((sent) => long.sent.end(JSON.stringify(ENDLESS), sent));
    for (const _ of [1, 2]) expect((await service.post("/summarize", SHORT)).body.text).toBe(BRIDGE);
    await service.until({ running: 1 });
    long.sent.destroy();
    await service.until({ running: 0 });
  });
});

it("refuses at a full queue, and frees the thread of a client that leaves", async () => {
  const { open, post, until } = await serveOnce("--jobs 1 --max-queue 1");
  const long = open("/summarize");
  long.reply.catch(() => {});
  await new Promise((sent) => long.sent.end(JSON.stringify(ENDLESS), sent));
  await until({ running: 1 });
  const held = open("/summarize");
  held.sent.flushHeaders();
  await until({ waiting: 1 });
  expect(await post("/summarize", SHORT)).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
  held.sent.end(JSON.stringify(SHORT));
  // Short requests get by until the long one has been read.
  let waiting = held.reply;
  while (await Promise.race([waiting, delay(500)])) waiting = post("/summarize", SHORT);
  long.sent.destroy();
  expect((await waiting).body.text).toBe(BRIDGE);
});

it("gives 504 at the time limit, and goes on", async () => {
  const { post } = await serveOnce("--jobs 1 --timeout 1");
  expect((await post("/summarize", ENDLESS)).status).toBe(504);
  await vi.waitUntil(async () => (await post("/summarize", SHORT)).status === 200, { timeout: 30_000 });
});

it("asks for its token, and on SIGTERM finishes what has arrived", async () => {
  const { child, open, post, until, url } = await serveOnce("--jobs 1", "sesame");
  for (const headers of [{}, { authorization: "Bearer other" }])
    expect((await post("/summarize", SHORT, headers)).status).toBe(401);
  const { sent, reply } = open("/summarize", { authorization: "Bearer sesame", host: "mas.test" });
  sent.flushHeaders();
  await until({ running: 1 });
  const exit = once(child, "exit");
  child.kill("SIGTERM");
  await vi.waitFor(() => expect(fetch(`${url}/health`)).rejects.toThrow(), { timeout: 30_000 });
  sent.end(JSON.stringify(SHORT));
  expect((await reply).body.text).toBe(BRIDGE);
  expect(await exit).toEqual([0, null]);
});

it("opens no other address without a token", () => {
  const env = { ...process.env, MAS_SERVE_TOKEN: " " };
  const { status, stderr } = spawnSync(process.execPath, [bin, "serve", "--host", "127.0.0.2"], { env });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining("MAS_SERVE_TOKEN")]);
});
