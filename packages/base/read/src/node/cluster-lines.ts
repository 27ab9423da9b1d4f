import type { Document } from "@mas/tree";
import { cleanArticles, usableDocuments } from "../documents.js";
import type { ReadOptions } from "../options.js";
import { readRecords } from "../records/records.js";
import { type Fields, isStrings, lowerCaseFields } from "../records/values.js";
import { isBadInput, refusal } from "../refusal.js";
import type { BadCluster, Cluster } from "./cluster.js";
import { jsonLines } from "./lines.js";

export async function* readClusterLines(
  path: string,
  options: ReadOptions,
): AsyncGenerator<Cluster | BadCluster> {
  for await (const { number, place, parse } of jsonLines(path, options.encoding)) {
    let id = `line ${number}`;
    try {
      const fields = lowerCaseFields(parse());
      const given =
        typeof fields.id === "string" || typeof fields.id === "number" ? `${fields.id}`.trim() : "";
      if (given === "") throw refusal(place, 'it has no "id". Write {"id": "…", "documents": […]}.');
      id = given;
      yield { id, ...(await contentsOf(fields, place, options)) };
    } catch (error) {
      if (!isBadInput(error)) throw error;
      yield { id, error };
    }
  }
}

async function contentsOf(fields: Fields, place: string, options: ReadOptions): Promise<Omit<Cluster, "id">> {
  const documentsIn = async (key: string, label: string): Promise<Document[]> => {
    const values = fields[key] ?? [];
    if (!Array.isArray(values))
      throw refusal(place, `"${key}" must be a list of texts, or of objects with a "text".`);
    if (values.length === 0) return [];
    const entries = values.map((value, at) => ({ place: `${place}, ${label} ${at + 1}`, value }));
    const articles = await readRecords(entries, place, options);
    const named = articles.map((article, at) => ({ ...article, id: article.id ?? `${label} ${at + 1}` }));
    return usableDocuments(await cleanArticles(named, place), place, options);
  };
  const query = fields.query ?? "";
  const references = [fields.references ?? []].flat();
  if (typeof query !== "string") throw refusal(place, '"query" must be text.');
  if (!isStrings(references)) throw refusal(place, '"references" must be a list of texts.');
  const documents = await documentsIn("documents", "document");
  if (documents.length === 0)
    throw refusal(place, 'it has no "documents". Write {"id": "…", "documents": […]}.');
  const known = await documentsIn("known", "known document");
  return { documents, ...(query.trim() && { query }), known, references };
}
