import type { Document } from "@mas/tree";
import type { Article } from "./article.js";
import { cleanDocument } from "./clean/document.js";
import { readArticles } from "./formats.js";
import { withUniqueIds } from "./ids.js";
import { foreignLanguageOf } from "./language.js";
import { checkFileSize, checkTextLength, lengthOf } from "./limits.js";
import type { InputFile, ReadOptions } from "./options.js";
import { listed, refusal } from "./refusal.js";

/** The documents in one file: at least one, each with English text and an id of its own. */
export async function readDocuments(file: InputFile, options: ReadOptions = {}): Promise<Document[]> {
  checkFileSize(file.name, file.bytes.length);
  return toDocuments(await readArticles(file, options), file.name, options);
}

/** Cleans the articles of the file called `name`. Passes over those that cannot be used, unless none can. */
export async function toDocuments(
  articles: readonly Article[],
  name: string,
  options: ReadOptions,
): Promise<Document[]> {
  checkTextLength(name, lengthOf(articles.flatMap(({ paragraphs }) => paragraphs)));
  const usable: Document[] = [];
  const empty: string[] = [];
  const foreign: string[] = [];
  let language: string | undefined;
  for (const [at, article] of articles.entries()) {
    const id = article.id ?? (articles.length === 1 ? name : `${name}#${at + 1}`);
    const document = cleanDocument(article, id);
    const other = await foreignLanguageOf(document.text);
    language ??= other;
    if (document.text === "") empty.push(id);
    else if (other) foreign.push(id);
    else usable.push(document);
  }
  if (usable.length === 0) {
    const problem = language
      ? `it is not in English (it looks like ${language}). Translate it first.`
      : "it has no text to summarize.";
    throw refusal(name, problem);
  }
  if (empty.length > 0) options.onWarning?.(`${name}: skipped ${listed(empty)}: no text.`);
  if (foreign.length > 0) options.onWarning?.(`${name}: skipped ${listed(foreign)}: not in English.`);
  return withUniqueIds(usable);
}
