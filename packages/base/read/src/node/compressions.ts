import type { ReadOptions } from "../options.js";
import { isStrings, lowerCaseFields } from "../records/values.js";
import { refusal } from "../refusal.js";
import { jsonLines } from "./lines.js";

/** A sentence and a shorter form of it, each as the file spells it. */
export interface Compression {
  readonly source: string;
  readonly shorter: string;
}

/** Each line is `{"source", "shorter"}`, or `{"text", "summaries": […]}` as the public sets have it. */
export async function readCompressions(path: string, options: ReadOptions = {}): Promise<Compression[]> {
  const pairs: Compression[] = [];
  for await (const { place, parse } of jsonLines(path, options.encoding)) {
    const fields = lowerCaseFields(parse());
    const source = fields.source ?? fields.text;
    const forms = [fields.shorter ?? fields.summaries].flat();
    if (typeof source !== "string" || !isStrings(forms)) {
      throw refusal(place, 'it is not a compression. Write {"source": "…", "shorter": "…"}.');
    }
    for (const shorter of forms) pairs.push({ source, shorter });
  }
  if (pairs.length === 0)
    throw refusal(path, 'it is empty. Write one {"source": "…", "shorter": "…"} a line.');
  return pairs;
}
