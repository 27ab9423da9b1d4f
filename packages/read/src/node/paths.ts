import { realpath } from "node:fs/promises";
import { join, normalize } from "node:path";
import { type Document, MasError } from "@mas/tree";
import { readDocuments } from "../documents.js";
import { withUniqueIds } from "../ids.js";
import { checkTextLength, lengthOf } from "../limits.js";
import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";
import { loadFile, namesIn, statOf } from "./files.js";

/** What one path gave. A folder gives one of these for each file under it. */
type Outcome = { readonly path: string; readonly documents: Document[] } | { readonly failure: MasError };

/**
 * The documents in files, nested folders and standard input (`-`), in the order given. A named file that
 * cannot be read is refused. One met inside a folder gets a warning, unless nothing else can be read.
 */
export async function readPaths(paths: readonly string[], options: ReadOptions = {}): Promise<Document[]> {
  const found: Document[][] = [];
  const failures: MasError[] = [];
  const seen = new Set<string>();
  let length = 0;
  for (const named of new Set(paths)) {
    for await (const outcome of named === "-" ? readInput(options) : visit(normalize(named), seen, options)) {
      if ("failure" in outcome) failures.push(outcome.failure);
      else {
        length += lengthOf(outcome.documents.map(({ text }) => text));
        checkTextLength(outcome.path, length);
        found.push(outcome.documents);
      }
    }
  }
  if (found.length === 0 && failures.length === 1) throw failures[0];
  for (const { message } of failures) options.onWarning?.(`Skipped ${message}`);
  if (found.length > 0) return withUniqueIds(found.flat());
  const problem =
    failures.length > 0 ? `none of the ${failures.length} files can be read` : "the folder is empty";
  throw refusal(paths.join(", "), `${problem}, so there is no text to summarize.`);
}

async function* readInput(options: ReadOptions): AsyncGenerator<Outcome> {
  const file = await loadFile("-");
  yield { path: file.name, documents: await readDocuments(file, options) };
}

async function* visit(
  path: string,
  seen: Set<string>,
  options: ReadOptions,
  named = true,
): AsyncGenerator<Outcome> {
  const stats = await statOf(path);
  if (stats.isFile() || stats.isDirectory()) {
    // Links can lead to the same file twice, or round in a circle.
    const real = await realpath(path);
    if (seen.has(real)) return;
    seen.add(real);
  } else if (!named) throw refusal(path, "it is not a regular file.");
  if (!stats.isDirectory()) {
    yield { path, documents: await readDocuments(await loadFile(path), options) };
    return;
  }
  for (const name of await namesIn(path)) {
    try {
      yield* visit(join(path, name), seen, options, false);
    } catch (failure) {
      if (!(failure instanceof MasError) || failure.code !== "input") throw failure;
      yield { failure };
    }
  }
}
