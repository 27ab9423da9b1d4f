import { readPaths } from "@mas/read/node";
import type { Document } from "@mas/tree";
import { isOpmlFile } from "./opml-files.js";
import type { FetchOptions } from "./options.js";

export function isWebAddress(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

/**
 * The documents in files, folders, standard input, web addresses and OPML lists. An address that fails gets a
 * warning, unless nothing else can be read. The code for the web is loaded only if something is to be fetched.
 */
export async function readInputs(inputs: readonly string[], options: FetchOptions = {}): Promise<Document[]> {
  const named = { addresses: [] as string[], lists: [] as string[], paths: [] as string[] };
  for (const input of inputs)
    named[isWebAddress(input) ? "addresses" : (await isOpmlFile(input)) ? "lists" : "paths"].push(input);
  if (named.paths.length === inputs.length && !options.fetchLinks) return readPaths(inputs, options);
  return (await import("./web.js")).readWithWeb(named, options);
}
