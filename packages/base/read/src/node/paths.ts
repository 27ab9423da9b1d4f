import { realpathSync } from "node:fs";
import { join, normalize } from "node:path";
import type { Document, MasError } from "@mas/tree";
import { readArticles, readDocuments } from "../documents.js";
import { withUniqueIds } from "../ids.js";
import { checkTextLength } from "../limits.js";
import type { InputFile, ReadOptions } from "../options.js";
import type { ReadArticle } from "../read-article.js";
import { isBadInput, NoText, refusal } from "../refusal.js";
import { withoutRepeatedQuotations } from "../structure/quotations.js";
import { loadFile, namesIn, statOf } from "./files.js";

export interface PathOptions extends ReadOptions {
  /** Gets the real path of each file and folder, with links followed. One that it refuses is not opened. */
  readonly mayRead?: (realPath: string) => boolean;
}

/**
 * The documents in files, nested folders and standard input (`-`), in the order given. A named file that cannot be
 * read is refused. One with no text, or one met inside a folder, gets a warning, unless nothing else can be read.
 */
export async function readPaths(paths: readonly string[], options: PathOptions = {}): Promise<Document[]> {
  const read = (file: InputFile): Promise<Document[]> => readDocuments(file, options);
  const documents = await readAll(paths, read, ({ text }) => text.length, options);
  return withUniqueIds(withoutRepeatedQuotations(documents).filter(({ text }) => text !== ""));
}

/** As `readPaths`, but with the articles that it would skip, and with what was left out of each. */
export function inspectPaths(paths: readonly string[], options: PathOptions = {}): Promise<ReadArticle[]> {
  const read = (file: InputFile): Promise<ReadArticle[]> => readArticles(file, options);
  return readAll(paths, read, ({ document }) => document.text.length, options);
}

async function readAll<Item>(
  paths: readonly string[],
  read: (file: InputFile) => Promise<Item[]>,
  lengthOf: (item: Item) => number,
  { onWarning, mayRead = () => true }: PathOptions,
): Promise<Item[]> {
  const found: Item[][] = [];
  const failures: MasError[] = [];
  const walk: Walk = { seen: new Set(), mayRead, failures };
  let length = 0;
  for (const named of new Set(paths)) {
    for (const path of named === "-" ? [named] : filesAt(normalize(named), walk)) {
      const items = await loadFile(path)
        .then(read)
        .catch((failure) => {
          if (!(path === normalize(named) ? failure instanceof NoText : isBadInput(failure))) throw failure;
          failures.push(failure);
        });
      if (!items) continue;
      for (const item of items) length += lengthOf(item);
      checkTextLength(path === "-" ? "stdin" : path, length);
      found.push(items);
    }
  }
  if (found.length === 0 && failures.length === 1) throw failures[0];
  for (const { message } of failures) onWarning?.(`Skipped ${message}`);
  if (found.length > 0) return found.flat();
  const problem =
    failures.length > 0 ? `none of the ${failures.length} files can be read` : "the folder is empty";
  const place = paths.length > 3 ? `${paths[0]} and the rest` : paths.join(", ");
  throw refusal(place, `${problem}, so there is no text to summarize.`);
}

interface Walk extends Required<Pick<PathOptions, "mayRead">> {
  readonly seen: Set<string>;
  /** Gets what is wrong with the entries of a folder. A named path that is wrong throws. */
  readonly failures: MasError[];
}

/** The path itself or, if it is a folder, the files under it. */
function* filesAt(path: string, walk: Walk, isNamed = true): Generator<string> {
  const stats = statOf(path);
  if (stats.isFile() || stats.isDirectory()) {
    // Links can lead to the same file twice, or round in a circle.
    const real = realpathSync.native(path);
    if (!walk.mayRead(real)) throw refusal(path, "it leads outside the folders that may be read.");
    if (walk.seen.has(real)) return;
    walk.seen.add(real);
  } else if (!isNamed) throw refusal(path, "it is not a regular file.");
  if (!stats.isDirectory()) return yield path;
  for (const name of namesIn(path)) {
    try {
      yield* filesAt(join(path, name), walk, false);
    } catch (failure) {
      if (!isBadInput(failure)) throw failure;
      walk.failures.push(failure);
    }
  }
}
