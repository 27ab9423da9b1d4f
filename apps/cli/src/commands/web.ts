import { fileURLToPath } from "node:url";
import { serveSite } from "../site.js";
import type { Reporter } from "../terminal/reporter.js";

/** The server keeps the process alive after this returns. */
export async function run(_: [], { port }: { readonly port: number }, reporter: Reporter): Promise<string> {
  const { url } = await serveSite(fileURLToPath(new URL("../web", import.meta.url)), port);
  reporter.note("Open this address in a browser. Documents stay in the page. Ctrl-C stops the server.");
  return `${url}\n`;
}
