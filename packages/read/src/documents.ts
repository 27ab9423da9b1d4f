import type { Document } from "@mas/tree";
import type { Article } from "./article.js";
import { cleanDocument } from "./clean/document.js";
import { readerFor } from "./formats/choose.js";
import { withUniqueIds } from "./ids.js";
import { checkFileSize, checkTextLength } from "./limits.js";
import type { InputFile, ReadOptions } from "./options.js";
import { refusal } from "./refusal.js";

/** The documents in one file: at least one, each with text and an id of its own. */
export async function readDocuments(file: InputFile, options: ReadOptions = {}): Promise<Document[]> {
  checkFileSize(file.name, file.bytes.length);
  const read = await readerFor(file);
  return toDocuments(await read(file, options), file.name, options);
}

/** Cleans the articles of the file called `name`. Passes over those that cannot be used, unless none can. */
export async function toDocuments(
  articles: readonly Article[],
  name: string,
  options: ReadOptions,
): Promise<Document[]> {
  checkTextLength(name, lengthOf(articles.flatMap(({ paragraphs }) => paragraphs)));
  const documents = articles.map((article, at) =>
    cleanDocument(article, article.id ?? (articles.length === 1 ? name : `${name}#${at + 1}`)),
  );
  const usable = documents.filter(({ text }) => text !== "");
  if (usable.length === 0) throw refusal(name, "it has no text to summarize.");
  if (usable.length < documents.length) options.onWarning?.(`${name}: skipped documents with no text.`);
  return withUniqueIds(usable);
}

export function lengthOf(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}
