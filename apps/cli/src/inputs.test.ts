import { lookup } from "node:dns/promises";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { feedOf, opmlOf, redirectTo, serve } from "../../../packages/base/fetch/src/server.fixture.js";
import { BRIDGE, enterFolder, FERRY, mas, write } from "./cli.fixture.js";

// Every name leads to this machine, so no test asks a name server.
vi.mock("node:dns/promises", () => ({ lookup: vi.fn(async () => [{ address: "127.0.0.1", family: 4 }]) }));

const TEASER = "Inspectors have shut a bridge.";
const PAGE = `<html><head><title>Bridge shut</title></head><body><article><p>${BRIDGE}</p><p>${FERRY}</p></article></body></html>`;
const lead = (flags, ...inputs) => mas(`summarize --method lead ${flags}`.trim(), ...inputs);

beforeEach(() => {
  enterFolder();
  vi.stubEnv("XDG_CACHE_HOME", resolve("cache"));
  for (const name of ["http_proxy", "https_proxy", "all_proxy", "no_proxy"]) {
    vi.stubEnv(name, "");
    vi.stubEnv(name.toUpperCase(), "");
  }
});
afterEach(() => vi.unstubAllEnvs());

test("reads a page through a redirect, and cites where it ended", async () => {
  const site = await serve({ "/old": redirectTo("/new"), "/new": PAGE });
  const { text, documents } = JSON.parse((await lead("--format json", `${site.url}/old`)).stdout);
  expect([text, documents[0].url]).toEqual([`${BRIDGE} ${FERRY}`, `${site.url}/new`]);
});

test("follows a teaser's link only when asked", async () => {
  const site = await serve({ "/feed": feedOf({ link: "/page", text: TEASER }), "/page": PAGE });
  const plain = await lead("", `${site.url}/feed`);
  expect([plain.stdout, site.requests.length]).toEqual([`${TEASER}\n`, 1]);
  expect(plain.stderr).toContain("--fetch-links");
  expect(await lead("--fetch-links", `${site.url}/feed`)).toEqual({
    status: 0,
    stdout: `${BRIDGE} ${FERRY}\n`,
    stderr: "",
  });
});

test("a briefing lists an item that has only a title", async () => {
  const site = await serve({ "/feed": feedOf({ title: "Orrin bridge is shut", link: "/page" }) });
  expect((await mas("brief --top 0", `${site.url}/feed`)).stdout).toContain("Orrin bridge is shut");
});

test.each(["feeds.opml", "subscriptions.xml"])(
  "in %s, dead feeds get warnings and the rest go on",
  async (name) => {
    const site = await serve({
      "/feed": feedOf({ text: BRIDGE }),
      "/slow": (_request, response) => response.writeHead(200).write("<rss>"),
      "/loop": redirectTo("/loop"),
      "/cut": (request) => request.socket.destroy(),
      "/huge": (_request, response) =>
        response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(21_000_000, "a"))),
    });
    const paths = ["feed", "gone", "slow", "loop", "cut", "huge"];
    write({ [name]: opmlOf(...paths.map((path) => `${site.url}/${path}`), "feed.xml") });
    const { status, stdout, stderr } = await lead("--fetch-timeout 4", name);
    expect([status, stdout]).toEqual([0, `${BRIDGE}\n`]);
    expect(stderr.trimEnd().split("\n")).toEqual(
      [
        /gone: .*404 Not Found/,
        /slow: .*within 4 s/,
        /loop: .*redirects more/,
        /cut: .*broke off/,
        /huge: .*20 MB/,
        /feed.xml: .*not an http/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  },
);

test("with nothing else to read, a dead address or a broken list is an error", async () => {
  const site = await serve({});
  write({ "cut.opml": opmlOf(site.url).slice(0, -20), "none.opml": opmlOf() });
  for (const [input, cause] of [
    [site.url, "404"],
    ["cut.opml", "cut short"],
    ["none.opml", "no feed"],
  ])
    expect(await lead("", input)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
});

test("has at most four requests open", async () => {
  let [open, most] = [0, 0];
  const slowly = (_request, response) => {
    most = Math.max(most, ++open);
    setTimeout(() => response.end(PAGE, () => open--), 100);
  };
  const links = Array.from({ length: 12 }, (_, n) => `/${n}`);
  const site = await serve({
    "/feed": feedOf(...links.map((link) => ({ link }))),
    ...Object.fromEntries(links.map((link) => [link, slowly])),
  });
  await lead("--fetch-links", `${site.url}/feed`);
  expect(site.requests).toHaveLength(13);
  expect(most).toBeLessThanOrEqual(4);
});

test.each([
  ["etag", '"v1"', "if-none-match"],
  ["last-modified", "Mon, 07 Oct 2024 08:00:00 GMT", "if-modified-since"],
])("asks again with the %s, and uses its copy", async (validator, value, condition) => {
  const site = await serve({
    "/feed": ({ headers }, response) =>
      headers[condition] === value
        ? response.writeHead(304).end()
        : response.writeHead(200, { [validator]: value }).end(feedOf({ text: BRIDGE })),
  });
  await lead("--no-cache", `${site.url}/feed`);
  expect(existsSync("cache")).toBe(false);
  await lead("", `${site.url}/feed`);
  expect((await lead("", `${site.url}/feed`)).stdout).toBe(`${BRIDGE}\n`);
  expect(site.requests.map(({ headers }) => headers[condition])).toEqual([undefined, undefined, value]);
});

test("sends the password in an address, and prints it nowhere", async () => {
  const site = await serve({ "/page": PAGE });
  const { stdout } = await lead("--format json", `http://ann:s%40cret@127.0.0.1:${site.port}/page`);
  expect(site.requests[0].headers.authorization).toBe(`Basic ${btoa("ann:s@cret")}`);
  expect(stdout).toContain(BRIDGE);
  expect(stdout).not.toContain("cret@");
});

describe("a private address other than the feed's own host", () => {
  test("is reached by no link or redirect, written out or by name", async () => {
    const other = await serve({ "/page": PAGE });
    const links = [`${other.url}/page`, `http://inside.test:${other.port}/page`, "/away", "/named"];
    const site = await serve({
      "/feed": feedOf(...links.map((link) => ({ link, text: TEASER }))),
      "/away": redirectTo(links[0]),
      "/named": redirectTo(links[1]),
    });
    const { stdout, stderr } = await lead("--fetch-links", `${site.url}/feed`, `${site.url}/away`);
    expect([stdout, other.requests]).toEqual([`${TEASER}\n`, []]);
    expect(stderr.match(/private address/g)).toHaveLength(5);
  });

  test("is reached by no saved feed and no fetched list, but may be named", async () => {
    const other = await serve({ "/page": PAGE });
    const site = await serve({ "/list": opmlOf(`${other.url}/page`) });
    write({ "saved.xml": feedOf({ link: `${other.url}/page`, text: TEASER }) });
    const { stderr } = await lead("--fetch-links saved.xml", `${site.url}/list`);
    expect([stderr.match(/private address/g).length, other.requests]).toEqual([2, []]);
    expect((await lead("", `${other.url}/page`)).stdout).toContain(BRIDGE);
  });

  test("is not reached by a feed's own name changing its address", async () => {
    const site = await serve({
      "/feed": (_request, response) =>
        response.writeHead(200, { connection: "close" }).end(feedOf({ link: "/page" })),
      "/page": PAGE,
    });
    vi.mocked(lookup).mockClear();
    expect((await lead("--fetch-links", `http://herald.test:${site.port}/feed`)).stdout).toContain(BRIDGE);
    expect(lookup).toHaveBeenCalledOnce();
  });
});

test("no link or redirect leads to a file", async () => {
  write({ "private.txt": BRIDGE });
  const file = pathToFileURL(resolve("private.txt")).href;
  const site = await serve({
    "/feed": feedOf({ link: file, text: TEASER }, { link: "/away", text: TEASER }),
    "/away": redirectTo(file),
  });
  const { stdout, stderr } = await lead("--fetch-links", `${site.url}/feed`);
  expect(stdout).toBe(`${TEASER}\n`);
  expect(stderr).toContain("is not an http or https address");
});

test("goes through HTTP_PROXY, still under the rule for links, unless NO_PROXY says not to", async () => {
  const site = await serve({ "/page": PAGE });
  const feed = `http://herald.test:${site.port}/feed`;
  const proxy = await serve({
    [feed]: feedOf({ link: `http://inside.test:${site.port}/page`, text: TEASER }),
  });
  vi.stubEnv("HTTP_PROXY", proxy.url);
  vi.stubEnv("NO_PROXY", "127.0.0.1");
  const { stdout, stderr } = await lead("--fetch-links", feed);
  expect([stdout, stderr]).toEqual([`${TEASER}\n`, expect.stringContaining("private address")]);
  expect((await lead("", `${site.url}/page`)).stdout).toContain(BRIDGE);
  expect(proxy.requests.map(({ url }) => url)).toEqual([feed]);
});
