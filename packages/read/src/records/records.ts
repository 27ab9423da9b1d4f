import type { Article } from "../article.js";
import { splitParagraphs } from "../clean/paragraphs.js";
import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";
import { findFields, type Row } from "./fields.js";
import { daysOf } from "./record-dates.js";
import { isFields, isStrings } from "./values.js";

export interface Entry {
  /** Where it stands in its file, for messages. */
  readonly place: string;
  /** A text, or an object with a text among its fields. */
  readonly value: unknown;
}

const DEEPEST = 3;
const HTML =
  /<\/(?:p|div|a|b|i|em|strong|span|li|h\d)>|<(?:p|br ?\/?)>|&(?:amp|quot|nbsp|[lr][sd]quo|#x?\w{2,5});/i;

/** One article for each entry of the file called `name`. */
export async function readRecords(
  entries: readonly Entry[],
  name: string,
  options: ReadOptions,
): Promise<Article[]> {
  const rows = entries.map(({ place, value }): Row => {
    if (isFields(value)) return new Map(cellsOf(value, "", 1));
    if (typeof value === "string") return new Map();
    throw refusal(place, 'it is not a record. Write a text, or an object such as {"text": "…"}.');
  });
  const fields = rows.some(({ size }) => size > 0) ? findFields(rows, name, options) : undefined;
  const cell = (at: number, role: "text" | "title" | "date" | "id"): string => {
    const field = fields?.[role];
    return (field !== undefined && rows[at].get(field)) || "";
  };
  const days = daysOf(
    entries.map(({ place }, at) => ({ place, text: cell(at, "date") })),
    options,
  );
  const articles: Article[] = [];
  for (const [at, { place, value }] of entries.entries()) {
    articles.push({
      id: cell(at, "id").trim() || undefined,
      title: (await paragraphsOf(cell(at, "title"), place)).join(" "),
      date: days[at],
      paragraphs: await paragraphsOf(typeof value === "string" ? value : cell(at, "text"), place),
    });
  }
  return articles;
}

/** Exports often hold a page's HTML where its text should be. */
export async function paragraphsOf(text: string, place: string): Promise<readonly string[]> {
  if (!HTML.test(text)) return splitParagraphs(text);
  const { proseOf } = await import("../formats/html-prose.js");
  return proseOf(/<(?:p|br|div)\b/i.test(text) ? text : text.replaceAll("\n", "<br>"), place).paragraphs;
}

function cellsOf(fields: object, prefix: string, depth: number): [name: string, text: string][] {
  return Object.entries(fields).flatMap(([key, value]): [string, string][] => {
    // Records of one file may spell a key in different ways.
    const name = prefix + key.trim().toLowerCase();
    if (isFields(value)) return depth < DEEPEST ? cellsOf(value, `${name}.`, depth + 1) : [];
    if (isStrings(value)) return [[name, value.join("\n\n")]];
    return [[name, typeof value === "string" || typeof value === "number" ? `${value}` : ""]];
  });
}
