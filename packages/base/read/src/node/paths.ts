import { realpathSync } from "node:fs";
import { join, normalize } from "node:path";
import { type Document, MasError } from "@mas/tree";
import { readArticles, readDocuments } from "../documents.js";
import { withUniqueIds } from "../ids.js";
import { checkTextLength } from "../limits.js";
import type { InputFile, ReadOptions } from "../options.js";
import type { ReadArticle } from "../read-article.js";
import { NoText, refusal } from "../refusal.js";
import { withoutRepeatedQuotations } from "../structure/quotations.js";
import { loadFile, namesIn, statOf } from "./files.js";

export interface PathOptions extends ReadOptions {
  /** Gets the real path of each file and folder, with links followed. One that it refuses is not opened. */
  readonly mayRead?: (realPath: string) => boolean;
}

/** What one path gave. A folder gives one of these for each file under it. */
type Outcome<Item> = { readonly path: string; readonly items: Item[] } | { readonly failure: MasError };
type Walk = Required<Pick<PathOptions, "mayRead">> & { readonly seen: Set<string> };
type FileReader<Item> = (file: InputFile) => Promise<Item[]>;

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
  return readAll(
    paths,
    (file) => readArticles(file, options),
    ({ document }) => document.text.length,
    options,
  );
}

async function readAll<Item>(
  paths: readonly string[],
  read: FileReader<Item>,
  lengthOf: (item: Item) => number,
  { onWarning, mayRead = () => true }: PathOptions,
): Promise<Item[]> {
  const found: Item[][] = [];
  const failures: MasError[] = [];
  const walk = { seen: new Set<string>(), mayRead };
  let length = 0;
  for (const named of new Set(paths)) {
    for await (const outcome of outcomesOf(named, walk, read)) {
      if ("failure" in outcome) failures.push(outcome.failure);
      else {
        for (const item of outcome.items) length += lengthOf(item);
        checkTextLength(outcome.path, length);
        found.push(outcome.items);
      }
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

async function* outcomesOf<Item>(
  named: string,
  walk: Walk,
  read: FileReader<Item>,
): AsyncGenerator<Outcome<Item>> {
  try {
    if (named === "-") yield { path: "stdin", items: await read(await loadFile("-")) };
    else yield* visit(normalize(named), walk, read);
  } catch (failure) {
    if (!(failure instanceof NoText)) throw failure;
    yield { failure };
  }
}

async function* visit<Item>(
  path: string,
  walk: Walk,
  read: FileReader<Item>,
  named = true,
): AsyncGenerator<Outcome<Item>> {
  const stats = statOf(path);
  if (stats.isFile() || stats.isDirectory()) {
    // Links can lead to the same file twice, or round in a circle.
    const real = realpathSync.native(path);
    if (!walk.mayRead(real)) throw refusal(path, "it leads outside the folders that may be read.");
    if (walk.seen.has(real)) return;
    walk.seen.add(real);
  } else if (!named) throw refusal(path, "it is not a regular file.");
  if (!stats.isDirectory()) {
    yield { path, items: await read(await loadFile(path)) };
    return;
  }
  for (const name of namesIn(path)) {
    try {
      yield* visit(join(path, name), walk, read, false);
    } catch (failure) {
      if (!(failure instanceof MasError) || failure.code !== "input") throw failure;
      yield { failure };
    }
  }
}
