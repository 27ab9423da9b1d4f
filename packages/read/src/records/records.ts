import type { Article } from "../article.js";
import { splitParagraphs } from "../clean/paragraphs.js";
import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";

export interface Entry {
  /** Where it stands in its file, for messages. */
  readonly place: string;
  readonly value: unknown;
}

export async function readRecords(
  entries: readonly Entry[],
  _name: string,
  _options: ReadOptions,
): Promise<Article[]> {
  return entries.map(({ place, value }) => {
    const record = (typeof value === "string" ? { text: value } : value) as Record<string, string> | null;
    if (typeof record?.text !== "string") throw refusal(place, 'it has no "text".');
    return {
      id: record.id?.toString(),
      title: record.title,
      date: record.date?.slice(0, 10),
      paragraphs: splitParagraphs(record.text),
    };
  });
}
