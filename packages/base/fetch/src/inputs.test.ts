import { once } from "node:events";
import { mkdtemp, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { readInputs } from "./index.js";
import { feedOf, redirectTo, serve } from "./server.fixture.js";

const TEASER = "Inspectors have shut the Orrin bridge.";
const STORY = "Inspectors shut the Orrin bridge on Monday after they found cracks in two of its piers.";
const page = (text = STORY, head = "") =>
  `<html><head>${head}</head><body><article><p>${text}</p></article></body></html>`;
const scratch = () => mkdtemp(join(tmpdir(), "mas-"));

async function read(inputs, options) {
  const [warnings, failures] = [[], []];
  const documents = await readInputs([inputs].flat(), {
    onWarning: (line) => warnings.push(line),
    onFailure: (failure) => failures.push(failure),
    ...options,
  });
  return { documents, texts: documents.map(({ text }) => text), warnings, failures };
}

/** A loopback server that speaks no HTTP of its own. */
async function listen(onSocket) {
  const server = createServer((socket) => onSocket(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "all_proxy", "no_proxy"]) {
    vi.stubEnv(name, "");
    vi.stubEnv(name.toUpperCase(), "");
  }
});
afterEach(() => vi.unstubAllEnvs());

describe("a host that asks for a rest", () => {
  const refusal = (status, headers) => (_request, response) => response.writeHead(status, headers).end();

  test.each([
    [429, { "retry-after": "3600" }],
    [429, {}],
    [503, { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }],
  ])("with %i and %j gets no more requests", async (status, headers) => {
    const links = Array.from({ length: 12 }, (_, n) => `/${n}`);
    const site = await serve({
      "/feed": feedOf(...links.map((link) => ({ link, text: TEASER }))),
      ...Object.fromEntries(links.map((link) => [link, refusal(status, headers)])),
    });
    const { texts, warnings } = await read(`${site.url}/feed`, { fetchLinks: true });
    expect(texts).toEqual(links.map(() => TEASER));
    expect(warnings).toEqual(links.map(() => expect.stringContaining("fewer requests")));
    // The feed, and the two that were already on their way.
    expect(site.requests.length).toBeLessThanOrEqual(3);
  });

  test("is asked again after a short one", async () => {
    const times = [];
    const site = await serve({
      "/": (request, response) =>
        times.push(Date.now()) > 1
          ? response.end(page())
          : refusal(429, { "retry-after": "1" })(request, response),
    });
    expect((await read(site.url)).texts).toEqual([STORY]);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  });

  test("is left alone by the next run too", async () => {
    vi.stubEnv("XDG_CACHE_HOME", await scratch());
    const site = await serve({ "/": refusal(429, { "retry-after": "3600" }) });
    for (const _run of [1, 2])
      await expect(read(site.url, { cache: true })).rejects.toThrow(/Try again after/);
    expect(site.requests).toHaveLength(1);
  });
});

test("the timeout covers a handshake, and closes its socket", async () => {
  const closings = [];
  const host = await listen((socket) => closings.push(once(socket.resume(), "close")));
  await expect(read(`https://${host}/`, { fetchTimeout: 0.5 })).rejects.toThrow(/within 0.5 s/);
  expect(await Promise.all(closings)).toHaveLength(1);
});

test("a redirect may be in raw UTF-8, and may need its cookie", async () => {
  const site = await serve({
    "/old": redirectTo(Buffer.from("/café").toString("latin1")),
    "/caf%C3%A9": ({ headers }, response) =>
      headers.cookie === "seen=1"
        ? response.end(page())
        : response.writeHead(302, { location: "/old", "set-cookie": "seen=1; Path=/" }).end(),
  });
  expect((await read(`${site.url}/old`)).texts).toEqual([STORY]);
});

test("a password may hold a bare percent sign", async () => {
  const site = await serve({ "/": page() });
  await read(`http://ann:100%@127.0.0.1:${site.port}/`);
  expect(site.requests[0].headers.authorization).toBe(`Basic ${btoa("ann:100%")}`);
});

test("a proxy may be a bare host and port, and its refusal names it but not its password", async () => {
  const site = await serve({});
  let asked = "";
  const proxy = await listen((socket) =>
    socket.once("data", (data) => {
      asked = `${data}`;
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    }),
  );
  vi.stubEnv("HTTPS_PROXY", `ann:100%@${proxy}`);
  await expect(read(`https://127.0.0.1:${site.port}/`)).rejects.toThrow(
    `through the proxy ${proxy} (it answered 403)`,
  );
  expect(asked).toMatch(/^CONNECT /);
  expect(asked).toContain(btoa("ann:100%"));
});

describe("a download", () => {
  const long = Array.from({ length: 200 }, (_, n) => `The bridge was shut for ${n ** 3} days.`).join(" ");
  const half = (bytes) => bytes.subarray(0, bytes.length / 2);
  const answering = (head, body) =>
    listen((socket) =>
      socket.once("data", () =>
        socket.end(
          Buffer.concat([
            Buffer.from(`HTTP/1.1 200 OK\r\nConnection: close\r\n${head}\r\n\r\n`),
            Buffer.from(body),
          ]),
        ),
      ),
    );

  test.each([
    ["gzip", gzipSync(long)],
    ["br", brotliCompressSync(long)],
  ])("in %s is unpacked", async (encoding, body) =>
    expect((await read(`http://${await answering(`Content-Encoding: ${encoding}`, body)}/`)).texts).toEqual([
      long,
    ]),
  );

  test.each([
    ["Content-Length: 9999", STORY],
    ["Transfer-Encoding: chunked", `${STORY.length.toString(16)}\r\n${STORY}\r\n`],
    ["Content-Encoding: gzip", half(gzipSync(long))],
    ["Content-Encoding: br", half(brotliCompressSync(long))],
  ])("that is cut short is refused, under %s", async (head, body) =>
    expect(read(`http://${await answering(head, body)}/`)).rejects.toThrow(/cut short|broke off/),
  );
});

test("an OPML list gives folders and titles, keeps its encoding, skips comments and follows inclusions", async () => {
  const opml = (outlines) =>
    Buffer.from(
      `<?xml version="1.0" encoding="ISO-8859-1"?><opml version="2.0"><body>${outlines}</body></opml>`,
      "latin1",
    );
  const site = await serve({
    "/a": feedOf({ text: TEASER }),
    "/b": feedOf({ text: STORY }),
    "/more": (_request, response) =>
      response.end(opml('<outline text="Cafés"><outline text="B" xmlUrl="/b"/></outline>')),
  });
  const list = join(await scratch(), "feeds.opml");
  await writeFile(
    list,
    opml(`<outline text="A" xmlUrl="${site.url}/a"/><outline text="Gone" xmlUrl="${site.url}/gone"/>
      <outline text="Old" isComment="true"><outline text="C" xmlUrl="${site.url}/c"/></outline>
      <outline text="Towns" type="include" url="${site.url}/more"/>`),
  );
  const { documents, failures } = await read(list);
  expect(documents.map(({ text, section }) => [text, section])).toEqual([
    [TEASER, undefined],
    [STORY, "Towns / Cafés"],
  ]);
  expect(failures).toEqual([
    { input: `Gone (${site.url}/gone)`, message: expect.stringMatching(/^the server answered 404/) },
  ]);
});

test("a front page leads to its feed, and an article does not", async () => {
  const names = (feed) => page(STORY, `<link rel="alternate" type="application/rss+xml" href="${feed}">`);
  const feed = feedOf({ text: TEASER });
  const site = await serve({
    "/": names("/feed"),
    "/blog/": names("rss"),
    "/bridge": names("/feed"),
    "/feed": feed,
    "/blog/rss": feed,
  });
  const { texts } = await read(["/", "/blog/", "/bridge"].map((path) => site.url + path));
  expect(texts).toEqual([TEASER, TEASER, STORY]);
});

describe("a linked page", () => {
  async function linked(html) {
    const site = await serve({ "/feed": feedOf({ link: "/page", text: TEASER }), "/page": html });
    return read(`${site.url}/feed`, { fetchLinks: true });
  }

  test.each([
    ["The Courier", "The Courier"],
    ["The Daily Herald", "Herald"],
  ])("of %s is credited to %s", async (name, source) => {
    const { documents } = await linked(page(STORY, `<meta property="og:site_name" content="${name}">`));
    expect(documents).toMatchObject([{ text: STORY, source }]);
  });

  test("about something else leaves the teaser in place", async () => {
    const { texts, warnings } = await linked(
      page("The choir won its third prize of the year at the county festival."),
    );
    expect([texts, warnings]).toEqual([[TEASER], [expect.stringContaining("about something else")]]);
  });
});

test("with publicOnly, not even a named address may be private", async () => {
  const site = await serve({ "/": page() });
  await expect(read(site.url, { publicOnly: true })).rejects.toThrow(/private address/);
  expect(site.requests).toEqual([]);
});
