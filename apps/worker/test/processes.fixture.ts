import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type TestContext, vi } from "vitest";

export const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 60_000, interval: 50 });

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export function findRedis(): string {
  const found = ["redis-server", "valkey-server"].find((name) => spawnSync(name, ["--version"]).status === 0);
  if (!found) throw new Error("These tests need redis-server or valkey-server on the PATH. Install one.");
  return found;
}

/** A process that lives no longer than its test. */
export function start(test: TestContext, cwd: string, [command, ...args]: string[], env = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  const ended = once(child, "close").then(([status]) => ({ status, output }));
  const stop = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  test.onTestFinished(async () => void (await stop()));
  return { ended, stop, says: (words: string) => until(() => output.includes(words)) };
}
