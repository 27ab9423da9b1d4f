import { checkTextLength, withUniqueIds } from "@mas/read";
import { readPaths } from "@mas/read/node";
import { type Document, MasError } from "@mas/tree";
import { isOpmlFile } from "./opml-files.js";
import type { FetchOptions } from "./options.js";
import type { Fetched } from "./web.js";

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
  const { addresses, lists, paths } = named;
  if (paths.length === inputs.length && !options.fetchLinks) return readPaths(paths, options);
  const web = await (await import("./web.js")).openWeb(options);
  try {
    const local = paths.length > 0 ? await readPaths(paths, web.localOptions) : [];
    const { documents, failures } = await web.read(addresses, lists);
    return joined({ documents: [...local, ...documents], failures }, options);
  } finally {
    await web.close();
  }
}

function joined({ documents, failures }: Fetched, { onWarning, onFailure }: FetchOptions): Document[] {
  if (documents.length === 0 && failures.length === 1) throw failures[0].error;
  for (const { error, ...failure } of failures) {
    onWarning?.(`Skipped ${error.message}`);
    onFailure?.(failure);
  }
  if (documents.length === 0)
    throw new MasError("input", `None of the ${failures.length} addresses can be read, so there is no text.`);
  checkTextLength(
    "The feeds and files",
    documents.reduce((length, { text }) => length + text.length, 0),
  );
  return withUniqueIds(documents);
}
