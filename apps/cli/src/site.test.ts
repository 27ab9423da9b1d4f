import { get } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { enterFolder } from "./cli.fixture.js";
import { serveSite } from "./site.js";

async function serve() {
  enterFolder({
    "site/index.html": "<p>Hi",
    "site/a.wasm": "",
    "site/.env": "secret",
    "site-2/secret.txt": "secret",
  });
  const site = await serveSite("site", 0);
  onTestFinished(() => void site.server.close());
  return site;
}

it("serves the site on loopback, with the types that browsers insist on", async () => {
  const { server, url } = await serve();
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await (await fetch(url)).text()).toBe("<p>Hi");
  expect((await fetch(`${url}a.wasm`)).headers.get("content-type")).toBe("application/wasm");
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
});

it("gives out nothing else", async () => {
  const { url } = await serve();
  const secret = "site-2/secret.txt";
  for (const path of [
    `/../${secret}`,
    `/%2e%2e/${secret}`,
    `/..%2f${secret}`,
    `/..\\${secret}`,
    "/.env",
    "/%",
    "/%00",
  ]) {
    // fetch would tidy these paths before sending them.
    const status = await new Promise((resolve) =>
      get(url, { path }, (reply) => resolve(reply.resume().statusCode)),
    );
    expect([path, status]).toEqual([path, 404]);
  }
});

it("names a port that is taken", async () => {
  const { url } = await serve();
  await expect(serveSite("site", Number(new URL(url).port))).rejects.toThrow(/is in use.*--port/);
});
