import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { beforeAll, describe, expect, it, type TestContext } from "vitest";
import { connect } from "../../../packages/tools/jobs/src/queue/connection.js";
import { bundle } from "../../../scripts/bundle/bundle.js";
import { ROOT } from "../../../scripts/workspace.js";
import { findRedis, freePort, start, until } from "./processes.fixture.js";

const PASSWORD = "hunter2";
const SCRATCH = join(import.meta.dirname, `../.cache/test-${process.pid}`);
const EXPERT = ["--expert", join(import.meta.dirname, "probe-expert.mjs")];
const lineOf = (id: string, text: string) => `${JSON.stringify({ id, documents: [text] })}\n`;
const CLUSTERS =
  lineOf("bridge", "The Orrin bridge will stay closed until inspectors finish their work.") +
  lineOf("ferry", "A free ferry will carry commuters across the river every ten minutes.") +
  readFileSync(join(ROOT, "examples/clusters.jsonl"), "utf8");

let redisServer: string;
let mas: string[];
let masWorker: string[];

beforeAll(async () => {
  redisServer = findRedis();
  mas = [process.execPath, await bundle("cli", join(SCRATCH, "cli"))];
  masWorker = [process.execPath, await bundle("worker", join(SCRATCH, "worker"))];
  return () => rmSync(SCRATCH, { recursive: true });
});

/** A server, a sender and workers, each in a folder of its own. */
async function network(test: TestContext, clusters = CLUSTERS) {
  const [sending, working, storing] = ["sender", "worker", "redis"].map((name) =>
    join(SCRATCH, test.task.id, name),
  );
  for (const folder of [sending, working, storing]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(sending, "in.jsonl"), clusters);
  const port = await freePort();
  const batch = (...flags: string[]) =>
    start(test, sending, [...mas, "batch", "in.jsonl", "--words", "40", ...EXPERT, ...flags]);
  const summariesIn = (out: string) =>
    readdirSync(join(sending, out))
      .filter((name) => name !== ".mas")
      .map((name) => [name, readFileSync(join(sending, out, name), "utf8")]);
  return {
    sending,
    working,
    port,
    batch,
    summariesIn,
    async redis(...flags: string[]) {
      const listening = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", PASSWORD];
      const server = start(test, storing, [redisServer, ...listening, "--save", "", ...flags]);
      await server.says("Ready to accept connections");
      return server;
    },
    sender: (...flags: string[]) =>
      batch("--out", "run", "--queue", `redis://:${PASSWORD}@127.0.0.1:${port}`, ...flags),
    worker: (url = `redis://127.0.0.1:${port}`, password = PASSWORD) =>
      start(test, working, [...masWorker, "--queue", url, "--jobs", "1", ...EXPERT], {
        MAS_QUEUE_PASSWORD: password,
      }),
    /** A client of the test's own, to see what the server holds. */
    async client() {
      const client = await connect({ url: `redis://127.0.0.1:${port}`, password: PASSWORD });
      test.onTestFinished(() => client.disconnect());
      return client;
    },
    hold: () => writeFileSync(join(working, "hold"), ""),
    untilMidJob: () =>
      until(() => existsSync(join(working, "busy")) && existsSync(join(sending, "run/bridge.txt"))),
    release: () => rmSync(join(working, "hold")),
    async expectSameAsLocalRun(sender: ReturnType<typeof start>, ...flags: string[]) {
      expect(await sender.ended).toMatchObject({ status: 0 });
      await batch("--out", "local", "--jobs", "1", ...flags).ended;
      expect(summariesIn("run")).toHaveLength(5);
      expect(summariesIn("run")).toEqual(summariesIn("local"));
    },
  };
}

/** The keys that hold any of these words, each with its seconds to live. */
async function keysHolding(client, words: RegExp) {
  const readers = {
    string: (key) => client.get(key),
    hash: (key) => client.hgetall(key),
    stream: (key) => client.xrange(key, "-", "+"),
    list: (key) => client.lrange(key, 0, -1),
    zset: (key) => client.zrange(key, 0, -1),
    set: (key) => client.smembers(key),
    none: () => "",
  };
  const found = [];
  for (const key of await client.keys("*")) {
    const held = JSON.stringify(await readers[await client.type(key)](key));
    if (words.test(held)) found.push({ key, ttl: await client.ttl(key) });
  }
  return found;
}

describe.concurrent("a batch on a queue", () => {
  it("survives a worker that is killed in mid-job", async (test) => {
    const net = await network(test);
    await net.redis();
    net.hold();
    const [sender, worker] = [net.sender(), net.worker()];
    await net.untilMidJob();
    await worker.stop();
    net.release();
    net.worker();
    await net.expectSameAsLocalRun(sender);
  });

  it.for(["yes", "no"])("survives a restart of the server, with appendonly %s", async (appendOnly, test) => {
    const net = await network(test);
    const redis = await net.redis("--appendonly", appendOnly);
    net.hold();
    const [sender, worker] = [net.sender(), net.worker()];
    await net.untilMidJob();
    await redis.stop();
    net.release();
    await worker.says("Trouble with Redis");
    await net.redis("--appendonly", appendOnly);
    await net.expectSameAsLocalRun(sender);
  });

  it("survives a restart of the sender, and does no cluster twice", async (test) => {
    const net = await network(test);
    await net.redis();
    net.hold();
    const [sender, worker] = [net.sender(), net.worker()];
    await net.untilMidJob();
    await sender.stop();
    net.release();
    await net.expectSameAsLocalRun(net.sender());
    const { status, output } = await worker.stop("SIGTERM");
    expect(status).toBe(0);
    expect(output.match(/started/g)).toHaveLength(5);
  });

  it("waits for a worker, and sends it the models", async (test) => {
    const net = await network(test);
    await net.redis();
    cpSync(join(ROOT, "packages/base/parser/models/parser.bin"), join(net.sending, "models/parser.bin"));
    const sender = net.sender("--models", "models");
    await sender.says("Waiting for a worker");
    net.worker();
    await net.expectSameAsLocalRun(sender, "--models", "models");
    writeFileSync(join(net.sending, "models/parser.bin"), "damaged");
    expect(await net.sender("--models", "models").ended).toMatchObject({
      status: 1,
      output: expect.stringContaining("parser.bin"),
    });
  });

  it("reports a job that always fails after three tries, and finishes the rest", async (test) => {
    const net = await network(test, lineOf("bad", "The river is full of poison.") + CLUSTERS);
    await net.redis();
    net.worker();
    const { status, output } = await net.sender().ended;
    expect(status).toBe(1);
    expect(output).toMatch(/bad: Failed in 3 tries.*probe.*poisoned/);
    expect(readFileSync(join(net.working, "tries"), "utf8")).toBe("xxx");
    expect(net.summariesIn("run")).toHaveLength(5);
  });

  it("gives users' text 7 days in Redis, sends again what has expired, and leaves none behind", async (test) => {
    const words = /Orrin|ferry|poison/;
    const net = await network(test, lineOf("bad", "The river is full of poison.") + CLUSTERS);
    await net.redis();
    const client = await net.client();
    const count = async (pattern: string) => (await client.keys(pattern)).length;
    const expectAllToExpire = async () => {
      const held = await keysHolding(client, words);
      expect(held.length).toBeGreaterThanOrEqual(3);
      expect(held.filter(({ ttl }) => ttl <= 0 || ttl > 7 * 24 * 3600)).toEqual([]);
    };

    const abandoned = net.sender();
    await until(async () => (await count(`bull:*:${"?".repeat(32)}`)) === 6);
    await abandoned.stop();
    await expectAllToExpire();
    net.worker();
    await until(async () => (await count("mas:outcome:*")) === 6 && (await count("bull:*:failed")) === 1);
    await expectAllToExpire();

    await client.del(await client.keys("mas:*"));
    expect((await net.sender().ended).output).toMatch(/bad: Failed in 3 tries.*poisoned/);
    expect(net.summariesIn("run")).toHaveLength(5);
    expect(await keysHolding(client, words)).toEqual([]);
  });

  it("takes the password from the environment when the URL names a user", async (test) => {
    const net = await network(test);
    await net.redis();
    const password = "100%41 @:/";
    await (await net.client()).acl("SETUSER", "ann", "on", `>${password}`, "~*", "+@all");
    await net.worker(`redis://ann@127.0.0.1:${net.port}`, password).says("Ready.");
  });

  it("counts no worker on another database", async (test) => {
    const net = await network(test);
    await net.redis();
    await net.worker(`redis://127.0.0.1:${net.port}/1`).says("Ready.");
    await net.sender().says("Waiting for a worker");
    const beside = net.batch("--out", "one", "--queue", `redis://:${PASSWORD}@127.0.0.1:${net.port}/1`);
    expect(await beside.ended).toEqual({ status: 0, output: expect.not.stringContaining("Waiting") });
  });

  it("opens with a TLS handshake for REDISS://, in any letter case", async (test) => {
    const net = await network(test);
    const received: Buffer[] = [];
    const server = createServer((socket) =>
      socket.once("data", (data) => {
        received.push(data);
        socket.destroy();
      }),
    );
    test.onTestFinished(() => void server.close());
    await once(server.listen(net.port, "127.0.0.1"), "listening");
    expect((await net.worker(`REDISS://127.0.0.1:${net.port}`).ended).status).toBe(1);
    const HANDSHAKE = 22;
    expect(received[0][0]).toBe(HANDSHAKE);
    expect(Buffer.concat(received).includes(PASSWORD)).toBe(false);
  });

  it("names a server that is absent, silent or locked, and never the password", async (test) => {
    const net = await network(test);
    const expectRefusal = async ({ ended }: ReturnType<typeof start>, reason: RegExp) => {
      const { status, output } = await ended;
      expect(output).toMatch(/^[^\n]*Cannot use Redis at 127\.0\.0\.1:\d+ [^\n]*\n$/);
      expect(output).toMatch(reason);
      expect(output).not.toContain(PASSWORD);
      expect(status).toBe(1);
    };
    const senderTo = (address: string) => net.batch("--out", "run", "--queue", `redis://${address}`);
    await expectRefusal(net.sender(), /ECONNREFUSED/);
    await expectRefusal(net.worker(), /ECONNREFUSED/);

    const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    test.onTestFinished(() => void silent.close());
    await once(silent, "listening");
    await expectRefusal(
      senderTo(`:${PASSWORD}@127.0.0.1:${(silent.address() as AddressInfo).port}`),
      /no answer/,
    );

    await net.redis();
    await expectRefusal(senderTo(`:not-${PASSWORD}@127.0.0.1:${net.port}`), /WRONGPASS/);
    await expectRefusal(senderTo(`127.0.0.1:${net.port}`), /NOAUTH/);
  });
});
