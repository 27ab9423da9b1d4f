import type { Article } from "../article.js";
import { webAddress } from "../links.js";
import type { ReadOptions } from "../options.js";
import { textsOf } from "../paragraph.js";
import { refusal } from "../refusal.js";
import { articleInText } from "../structure/text.js";
import { timeOn } from "../times.js";
import { findFields, type Role, type Row } from "./fields.js";
import { momentsOf } from "./record-dates.js";
import { isFields, isStrings } from "./values.js";

export interface Entry {
  /** Where it stands in its file, for messages. */
  readonly place: string;
  /** A text, or an object with a text among its fields. */
  readonly value: unknown;
}

const DEEPEST = 3;
const LONGEST_NAME = 100;
const HTML =
  /<\/(?:p|div|a|b|i|em|strong|span|li|h\d)>|<(?:p|br ?\/?)>|<(?:p|img|a|div) [\w-]+=|&(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|hellip|pound|euro|[a-z](?:acute|grave|uml)|#x?\w{2,5});/i;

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
  const cell = (at: number, role: Role): string => {
    const field = fields?.[role];
    return (field !== undefined && rows[at].get(field)?.trim()) || "";
  };
  const textOf = (at: number): string =>
    [fields?.text ?? "", ...(fields?.otherTexts ?? [])].map((field) => rows[at].get(field)).find(Boolean) ??
    "";
  const dates = entries.map(({ place }, at) => ({ place, text: cell(at, "date") }));
  const moments = momentsOf(dates, options);
  const articles: Article[] = [];
  for (const [at, { place, value }] of entries.entries()) {
    const { date, time } = moments[at];
    // A "source" may be a name, an address or, in a set of pairs, a whole text.
    const source = cell(at, "source");
    const sourceUrl = webAddress(source);
    const inline = await proseIn(typeof value === "string" ? value : textOf(at), place);
    articles.push({
      ...inline,
      id: cell(at, "id") || undefined,
      title: textsOf((await proseIn(cell(at, "title"), place)).paragraphs).join(" ") || inline.title,
      author: cell(at, "author").split("\n\n").join(", ").slice(0, LONGEST_NAME) || inline.author,
      ...(date && { date, time: time ?? timeOn(date, cell(at, "time")) }),
      url: webAddress(cell(at, "url")) ?? sourceUrl,
      source: sourceUrl || source.length > LONGEST_NAME ? undefined : source,
    });
  }
  return articles;
}

/** Exports often hold a page's HTML where its text should be, and no field says so. */
async function proseIn(text: string, place: string): Promise<Article> {
  const article = articleInText(text);
  // An e-mail may well be about HTML.
  if (article.author === undefined && HTML.test(text))
    return (await import("../formats/html-prose.js")).fragmentOf(text, place);
  return article;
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
