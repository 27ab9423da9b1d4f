import { tally } from "@mas/tree";
import { hasAtMostWords } from "../clean/shape.js";
import type { ReadOptions } from "../options.js";
import { listed, quoted, refusal } from "../refusal.js";

/** A record's values as text, under their names. A nested value's name is its path, such as `fields.body`. */
export type Row = ReadonlyMap<string, string>;
export type Role = "text" | "title" | "date" | "time" | "id" | "url" | "source" | "author";

/** The usual names for each role, the likeliest first. Those in one pattern are equally likely. */
const USUAL_NAMES: Readonly<Record<Role, readonly RegExp[]>> = {
  text: [
    /^(?:full|article|body|content|main|story|plain|raw|news|document|doc)text$|^(?:article|story|news|post|full)(?:body|content)$/,
    /^(?:text|body|contents?|article|story|document)$/,
    /^(?:content|body)?html$/,
    /^(?:description|message|comment|review|post|transcript)$/,
    /^(?:summary|abstract|snippet|excerpt)$/,
  ],
  title: [/^title$/, /^headline$/, /^(?:article|story|news|post|web|page)title$/, /^(?:subject|heading)$/],
  date: [
    /^(?:date|first)?published(?:at|on|date|time)?$|^(?:web)?(?:pub|publish|publication|release)(?:date|time)$/,
    /^date$/,
    /^(?:article|story|post)date$|^(?:date)?(?:posted|created)(?:at|on|date|utc)?$/,
    /^(?:datetime|timestamp|day)$/,
  ],
  id: [/^id$/, /^(?:article|story|doc|document|post)id$|^(?:docno|guid|uuid)$/],
  time: [/^(?:pub|publish|published|publication)?time$/],
  url: [
    /^(?:canonical|article|story|post|web|page)?(?:url|link)$|^permalink$/,
    /^(?:href|uri|source(?:url|link))$/,
  ],
  source: [/^(?:source|outlet|publisher|publication|newspaper|site|provider)(?:name|title)?$/],
  author: [/^(?:authors?|speaker|reviewer|sender)(?:name)?$/, /^(?:byline|from|username)$/],
};
/** The names of this many patterns stand for a whole text, and not a summary of it. */
const FULL_TEXTS = 3;
const FEWEST_WORDS = 6;

/** "Published at", "published_at" and "publishedAt" are one name. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Lower is likelier. A nested name gives way to every name above it, and `author.title` is no title. */
function rankOf(name: string, role: Role): number {
  const inner = role === "source" || role === "author" ? /\.(?:name|title)$/ : /\.(?:rendered|main|value)$/;
  const path = name.replace(inner, "").split(".");
  if (path.length > 1 && /author|source|user|image|publisher|media/i.test(name.replace(/[^.]*$/, "")))
    return Infinity;
  const rank = USUAL_NAMES[role].findIndex((names) => names.test(keyOf(path[path.length - 1])));
  return rank < 0 ? Infinity : rank + (role === "text" ? path.length / 10 : path.length * 10);
}

export function isTextName(name: string, { textField }: ReadOptions): boolean {
  if (name.length > 200) return false;
  return textField === undefined ? rankOf(name, "text") < Infinity : keyOf(name) === keyOf(textField);
}

export function isProse(value: string): boolean {
  return !hasAtMostWords(value, FEWEST_WORDS - 1);
}

export type FieldNames = { readonly [Name in Role]?: string } & {
  readonly text: string;
  /** Where a record may have its text if it lacks that field, as when some are in HTML. */
  readonly otherTexts: readonly string[];
};

/** The field that plays each role. `place` names the file. */
export function findFields(rows: readonly Row[], place: string, options: ReadOptions): FieldNames {
  const names = [...new Set(namesWhere(rows, () => true))];
  const filledCells = tally(namesWhere(rows, (value) => value.trim() !== ""));
  const proseCells = tally(namesWhere(rows, isProse));
  const filled = names.filter((name) => filledCells.has(name));
  const isMostlyProse = (name: string): boolean =>
    (proseCells.get(name) ?? 0) * 2 >= (filledCells.get(name) ?? 0);
  const find = (role: Role, given?: string): string | undefined => {
    if (given !== undefined) {
      const name = names.includes(given) ? given : names.find((other) => keyOf(other) === keyOf(given));
      if (name !== undefined) return name;
      throw refusal(place, `it has no field ${quoted(given)}. Give --${role}-field one of ${listed(names)}.`);
    }
    const best = filled.reduce((rank, name) => Math.min(rank, rankOf(name, role)), Infinity);
    const usual = filled.filter((name) => best < Infinity && rankOf(name, role) === best);
    const prose = (role === "text" ? filled : []).filter(
      (name) => isMostlyProse(name) && rankOf(name, "title") === Infinity,
    );
    const usualProse = usual.filter((name) => prose.includes(name));
    const [first, ...rivals] = [usualProse, usual, prose].find(({ length }) => length > 0) ?? [];
    const hasFlag = role === "text" || role === "title" || role === "date";
    if (!hasFlag || rivals.every((rival) => rows.every((row) => agree(row, first, rival)))) return first;
    const problem = `${listed([first, ...rivals])} could each be the ${role}`;
    throw refusal(place, `${problem}. Choose with --${role}-field.`);
  };
  const text = find("text", options.textField);
  if (text === undefined)
    throw refusal(place, `it has no text in its fields (${listed(names)}). Name one with --text-field.`);
  return {
    text,
    title: find("title", options.titleField),
    date: find("date", options.dateField),
    time: find("time"),
    id: find("id"),
    url: find("url"),
    source: find("source"),
    author: find("author"),
    otherTexts:
      options.textField === undefined ? names.filter((name) => rankOf(name, "text") < FULL_TEXTS) : [],
  };
}

/** The name of each cell of which this holds. */
function* namesWhere(rows: readonly Row[], holds: (value: string) => boolean): Generator<string> {
  for (const row of rows) for (const [name, value] of row) if (holds(value)) yield name;
}

/** Two candidate text fields are no ambiguity if no record has different texts in them. */
function agree(row: Row, first: string, rival: string): boolean {
  const [one, other] = [row.get(first), row.get(rival)];
  return one === other || (rankOf(rival, "text") < FULL_TEXTS && !(one && other));
}
