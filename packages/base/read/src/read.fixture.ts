import type { Document } from "@mas/tree";
import { readArticles, readDocuments } from "./documents.js";
import type { InputFile, ReadOptions } from "./options.js";
import type { ReadArticle } from "./read-article.js";

export const PIER =
  "The harbour board voted on Tuesday to close the old pier after engineers found that its iron legs had rusted.";
export const COST =
  "Repairs will cost about 4 million pounds, and the board expects the work to last until next summer.";
export const DOCK =
  "Ferries to the island will leave from the fish dock, which has no shelter and little room for cars.";

type Contents = string | Uint8Array;
const bytesOf = (contents: Contents): Uint8Array =>
  typeof contents === "string" ? new TextEncoder().encode(contents) : contents;

export async function documentOf(name: string, contents: Contents, options?: ReadOptions): Promise<Document> {
  return (await readDocuments({ name, bytes: bytesOf(contents) }, options))[0];
}

export async function paragraphsOf(name: string, contents: Contents): Promise<string[]> {
  return (await documentOf(name, contents)).text.split("\n\n");
}

export function articlesOf(
  name: string,
  contents: Contents,
  fetched: Partial<InputFile> = {},
): Promise<ReadArticle[]> {
  return readArticles({ name, bytes: bytesOf(contents), ...fetched });
}
