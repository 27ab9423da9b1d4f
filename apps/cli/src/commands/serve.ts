import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { MasError } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { listen } from "../listen.js";
import { isLoopback, TOKEN_VARIABLE } from "../serve/access.js";
import { createApp } from "../serve/app.js";
import { closeWhenDone } from "../serve/connections.js";
import { startWorkers } from "../serve/workers.js";
import { modelsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";

/** Longer than clients and proxies keep an idle connection, so that none sends a request into one that is closing. */
const KEEP_ALIVE_MS = 120_000;

/** The server keeps the process alive after this returns. */
export async function run(_: [], flags: Flags<"serve">, reporter: Reporter): Promise<string> {
  const token = tokenFor(flags.host);
  const workers = await startWorkers(flags.jobs, await modelsOf(flags));
  const stopping = new AbortController();
  const app = createApp(workers, { ...flags, token, stopping: stopping.signal, onError: reporter.error });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(app.fetch));
  const address = await listen(server, flags.port, flags.host).catch(async (error) => {
    await workers.close();
    throw error;
  });
  closeWhenDone(server, stopping.signal, flags.timeout);
  server.once("close", workers.close);
  process.once("SIGTERM", () => stopping.abort());
  return `${address}\n`;
}

function tokenFor(host: string): string | undefined {
  const token = process.env[TOKEN_VARIABLE]?.trim() || undefined;
  if (token === undefined && !isLoopback(host)) {
    const remedy = `Set ${TOKEN_VARIABLE} to a long secret, which callers send as a bearer token.`;
    throw new MasError("usage", `--host "${host}" may let other machines in, so it needs a token. ${remedy}`);
  }
  if (token && !/^[!-~]+$/.test(token))
    throw new MasError(
      "usage",
      `${TOKEN_VARIABLE} has a space or a character outside ASCII. Choose another.`,
    );
  return token;
}
