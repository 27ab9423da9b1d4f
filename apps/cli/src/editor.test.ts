import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { serve } from "../../../packages/base/fetch/src/server.fixture.js";
import { BRIDGE, enterFolder, FERRY, filesIn, jsonLines, mas } from "./cli.fixture.js";

type Behaviour = (response: ServerResponse, brief: string) => void;

const KEY = "sk-sesame-1234";
const EDITED = "The bridge will stay closed until inspectors finish their work.";

function says(content: string, finish_reason = "stop"): Behaviour {
  return (response) => response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason }] }));
}

function fails(status: number, message = "", headers = {}): Behaviour {
  return (response) => response.writeHead(status, headers).end(JSON.stringify({ error: { message } }));
}

const edits = says(`[1] ${EDITED}`);
const lies = says("[1] The Orrin bridge was sabotaged.");

/** A chat server that behaves in these ways in turn, and in the last from then on. */
async function editor(...behaviours: Behaviour[]) {
  const bodies = [];
  const site = await serve({
    "/v1/chat/completions": async (request, response) => {
      const body = await json(request);
      behaviours[Math.min(bodies.push(body), behaviours.length) - 1](response, body.messages[0].content);
    },
  });
  return { ...site, bodies, flags: `--editor ${site.url} --editor-model tiny` };
}

beforeEach(() => {
  vi.stubEnv("MAS_EDITOR_KEY", KEY);
  enterFolder({
    "secret-name.txt": `${BRIDGE} ${FERRY}`,
    "in.jsonl": jsonLines({ id: "a", documents: [BRIDGE] }),
  });
});
afterEach(() => void vi.unstubAllEnvs());

describe("mas summarize --editor", () => {
  it("sends the brief with the key, past any proxy, and prints the checked summary", async () => {
    const [server, proxy] = [await editor(edits), await serve({})];
    for (const name of ["http_proxy", "HTTP_PROXY"]) vi.stubEnv(name, proxy.url);
    for (const name of ["no_proxy", "NO_PROXY"]) vi.stubEnv(name, "");
    const { stdout, stderr } = await mas(`summarize secret-name.txt --format json ${server.flags}`);
    expect(JSON.parse(stdout)).toMatchObject({
      text: EDITED,
      method: "editor",
      status: "heuristic",
      notes: [],
    });
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(server.bodies).toMatchObject([
      { model: "tiny", messages: [{ content: expect.stringContaining(FERRY) }] },
    ]);
    expect(JSON.stringify(server.bodies)).not.toContain("secret-name");
    expect(stdout + stderr).not.toContain(KEY);
    expect(proxy.requests).toEqual([]);
  });

  it("sends faults back, and outlasts a busy moment", async () => {
    const server = await editor(
      lies,
      fails(429, "", { "retry-after": "0" }),
      says("[1] The", "length"),
      edits,
    );
    expect((await mas(`summarize secret-name.txt ${server.flags}`)).stdout).toBe(`${EDITED}\n`);
    expect(server.bodies[1].messages.at(-1).content).toContain('does not have "was", "sabotaged"');
    expect(server.bodies[3].messages.at(-1).content).toContain("cut off");
  });

  it.each<[string, Behaviour, number, RegExp]>([
    ["lies", lies, 3, /added or moved words/],
    ["truncates", says(`[1] ${EDITED}`, "length"), 3, /cut off/],
    [
      "fails",
      fails(500, `No luck for ${KEY}`, { "retry-after": "0" }),
      3,
      /failed \(500: No luck for \*\*\*\)/,
    ],
    ["stalls", () => {}, 1, /no answer in 2 s/],
    ["stalls midway", (response) => response.write('{"choices":'), 1, /no answer in 2 s/],
    ["hangs up", (response) => response.destroy(), 1, /broke off/],
    ["sends a page", (response) => response.end("<html>"), 1, /not a chat completion/],
  ])("gives the default's summary and a note if the server %s", async (name, behaviour, requests, reason) => {
    const server = await editor(behaviour);
    const timeout = name.startsWith("stalls") ? 2 : 50;
    const { status, stdout, stderr } = await mas(
      `summarize secret-name.txt ${server.flags} --editor-timeout ${timeout}`,
    );
    expect([status, stdout]).toEqual([0, (await mas("summarize secret-name.txt")).stdout]);
    expect(stderr).toMatch(/note: This is the default method's summary/);
    expect(stderr).toMatch(reason);
    expect(stderr).not.toMatch(/sabotaged|sesame/);
    expect(server.bodies).toHaveLength(requests);
  });

  it.each([
    [fails(401, `Bad key ${KEY}`), /refused the key.*MAS_EDITOR_KEY/],
    [fails(404, "The model tiny does not exist"), /has no model "tiny"/],
  ])("fails on a wrong key or model: %#", async (behaviour, message) => {
    const { status, stdout, stderr } = await mas(
      `summarize secret-name.txt ${(await editor(behaviour)).flags}`,
    );
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain(KEY);
  });

  it("sends nothing when the flags are wrong, or nothing is new", async () => {
    const { url, flags, bodies } = await editor(edits);
    for (const wrong of [
      `--editor ${url}`,
      "--editor-model tiny",
      `${flags} --method lead`,
      `${flags} --extractive`,
      `${flags} --sentences 2`,
    ])
      expect((await mas(`summarize secret-name.txt ${wrong}`)).status).toBe(2);
    expect((await mas(`summarize secret-name.txt --known secret-name.txt ${flags}`)).stderr).toContain(
      "not asked",
    );
    expect(bodies).toEqual([]);
  });
});

it("mas brief has each story edited, and says where the default stood in", async () => {
  const choosy: Behaviour = (response, brief) => (brief.includes(BRIDGE) ? edits : lies)(response, brief);
  const { flags } = await editor(choosy);
  enterFolder({ "a.txt": BRIDGE, "b.txt": "Thieves stole a medieval crown from the Dunmere Museum." });
  const { stories } = JSON.parse((await mas(`brief a.txt b.txt --format json ${flags}`)).stdout);
  expect(stories.map(({ summary }) => summary.method).sort()).toEqual(["default", "editor"]);
  const { stdout, stderr } = await mas(`brief a.txt b.txt ${flags}`);
  expect((stdout + stderr).replace(/\s+/g, " ")).toContain("This is the default method's summary");
});

it("mas batch asks again where the default stood in, and keeps what was edited", async () => {
  const server = await editor(fails(400, "Too long"), edits);
  const batch = `batch in.jsonl --out run ${server.flags}`;
  expect((await mas(batch)).stderr).toMatch(/a: This is the default.*Too long/);
  await mas(batch);
  expect(filesIn("run")).toEqual({ "a.txt": `${EDITED}\n` });
  vi.stubEnv("MAS_EDITOR_KEY", "another");
  expect((await mas(batch)).stderr).toContain("1 already there");
  expect(server.bodies).toHaveLength(2);
});
