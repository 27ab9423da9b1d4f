import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Flags } from "../flags/commands.js";
import { openFolders } from "../mcp/folders.js";
import { createServer } from "../mcp/server.js";
import { modelsOf } from "../settings.js";
import type { Reporter } from "../terminal/reporter.js";

/** The process lives on until the client closes standard input. */
export async function run([named]: [string[]], flags: Flags<"mcp">, reporter: Reporter): Promise<undefined> {
  const setup = { folders: await openFolders(named, flags), ...(await modelsOf(flags)) };
  if (named.length === 0 && !flags.fetch)
    reporter.note("No folder is named, so only text that the assistant sends is read.");
  serveStdio(() => createServer(setup), { onerror: ({ message }) => reporter.warn(message) });
}
