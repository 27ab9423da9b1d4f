import type { MasError } from "@mas/tree";
import type { TextFile, TextReader } from "../article.js";
import type { ReadOptions } from "../options.js";
import { isTextName } from "../records/fields.js";
import { parseJsonLine } from "../records/json-line.js";
import { type Entry, readRecords } from "../records/records.js";
import { type Fields, isFields } from "../records/values.js";
import { atLine, atOffset, listed, refusal } from "../refusal.js";

const JSON_FEED = /^https?:\/\/jsonfeed\.org\//;
const DEEPEST_LIST = 3;

/** JSON and JSON Lines, which are often given each other's extension. */
export const read: TextReader = async (file, options) => {
  const { name, text } = file;
  let whole: unknown;
  try {
    whole = JSON.parse(text);
  } catch (cause) {
    const isLines = /\.(?:jsonl|ndjson)$/i.test(name) || /^\s*(?:\{.*\}[ \t]*\n\s*\{|$)/.test(text);
    if (!isLines) throw await syntaxError(file, cause);
    const entries = text.split("\n").flatMap((line, at) => {
      const place = atLine(name, at + 1);
      return line.trim() === "" ? [] : entriesOnLine(parseJsonLine(line, place), place, options);
    });
    return readRecords(entries, name, options);
  }
  const namesFields = options.textField ?? options.titleField ?? options.dateField;
  if (isFields(whole) && JSON_FEED.test(`${whole.version}`) && !namesFields)
    return (await import("./feed.js")).read(file, options);
  const records = isFields(whole) ? recordsIn(whole, name, options) : [whole].flat();
  const entries = records.flatMap((value, at) =>
    value === null ? [] : { place: `${name}, record ${at + 1}`, value },
  );
  return readRecords(entries, name, options);
};

function hasText(value: unknown, options: ReadOptions): boolean {
  return isFields(value) && Object.keys(value).some((key) => isTextName(key, options));
}

/** A line is one record, or a cluster as `mas batch` reads it. */
function entriesOnLine(value: unknown, place: string, options: ReadOptions): Entry[] {
  if (!isFields(value) || hasText(value, options) || !Array.isArray(value.documents))
    return [{ place, value }];
  return value.documents.map((document, at) => ({
    place: `${place}, document ${at + 1}`,
    // Its id need only be unique within its cluster.
    value:
      isFields(document) && value.id ? { ...document, id: `${value.id}/${document.id ?? at + 1}` } : document,
  }));
}

/** An object is a wrapper such as {"articles": […]}, a table keyed by id, or itself the one record. */
function recordsIn(object: Fields, name: string, options: ReadOptions): unknown[] {
  // A feed's own "description" does not make it a record, but an article's "text" does.
  const isRecord = Object.entries(object).some(
    ([key, value]) =>
      typeof value === "string" && isTextName(key, options) && !/description|message/i.test(key),
  );
  if (isRecord) return [object];
  const lists = listsIn(object, 1);
  const likely = [
    lists.filter(({ items }) => items.some((item) => hasText(item, options))),
    lists.filter(({ key }) =>
      /^(?:articles|documents|docs|items|results|records|data|posts|texts)$/i.test(key),
    ),
  ].find(({ length }) => length > 0);
  if (likely?.length === 1) return likely[0].items;
  if (likely) {
    const keys = listed(likely.map(({ key }) => key));
    throw refusal(name, `${keys} could each hold the articles. Keep one list, or use --text-field.`);
  }
  if (!Object.values(object).every((value) => hasText(value, options))) return [object];
  return Object.entries(object).map(([id, record]) => ({ id, ...(record as Fields) }));
}

function listsIn(object: Fields, depth: number): { key: string; items: unknown[] }[] {
  return Object.entries(object).flatMap(([key, value]) => {
    if (Array.isArray(value)) return value.length > 0 ? [{ key, items: value }] : [];
    return isFields(value) && depth < DEEPEST_LIST ? listsIn(value, depth + 1) : [];
  });
}

/** `JSON.parse` does not always say where it stopped. */
async function syntaxError({ name, text }: TextFile, cause: unknown): Promise<MasError> {
  const { visit } = await import("jsonc-parser");
  let place = name;
  try {
    const onError = (_: unknown, offset: number): never => {
      place = atOffset({ name, text }, offset);
      throw cause;
    };
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The first error ends the search, and so does nesting that overflows the stack.
  }
  return refusal(place, "it is not valid JSON. Check its commas, quotation marks and brackets.", cause);
}
