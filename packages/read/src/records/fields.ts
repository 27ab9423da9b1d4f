import { hasAtMostWords } from "../clean/shape.js";
import type { ReadOptions } from "../options.js";
import { listed, quoted, refusal } from "../refusal.js";

/** A record's values as text, under their names. A nested value's name is its path, such as `fields.body`. */
export type Row = ReadonlyMap<string, string>;
type Role = "text" | "title" | "date" | "id";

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
};
const FEWEST_WORDS = 6;

/** "Published at", "published_at" and "publishedAt" are one name. */
function keyOf(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Lower is likelier. A nested name gives way to every name above it, and `author.title` is no title. */
function rankOf(name: string, role: Role): number {
  const path = name.replace(/\.(?:rendered|main|value)$/, "").split(".");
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

export type FieldNames = { readonly text: string } & { readonly [Name in Role]?: string };

/** The field that plays each role. `place` names the file. */
export function findFields(rows: readonly Row[], place: string, options: ReadOptions): FieldNames {
  const columns = columnsOf(rows);
  const names = [...columns.keys()];
  const find = (role: Role, given?: string): string | undefined => {
    if (given !== undefined) {
      const name = columns.has(given) ? given : names.find((other) => keyOf(other) === keyOf(given));
      if (name !== undefined) return name;
      throw refusal(place, `it has no field ${quoted(given)}. Give --${role}-field one of ${listed(names)}.`);
    }
    const filled = names.filter((name) => columns.get(name)?.filled);
    const best = filled.reduce((rank, name) => Math.min(rank, rankOf(name, role)), Infinity);
    const usual = filled.filter((name) => best < Infinity && rankOf(name, role) === best);
    const prose = (role === "text" ? filled : []).filter(
      (name) => columns.get(name)?.isProse && rankOf(name, "title") === Infinity,
    );
    const usualProse = usual.filter((name) => prose.includes(name));
    const [first, ...rivals] = [usualProse, usual, prose].find(({ length }) => length > 0) ?? [];
    if (role === "id" || rivals.every((rival) => rows.every((row) => row.get(rival) === row.get(first))))
      return first;
    throw refusal(
      place,
      `${listed([first, ...rivals])} could each be the ${role}. Choose with --${role}-field.`,
    );
  };
  const text = find("text", options.textField);
  if (text === undefined)
    throw refusal(place, `it has no text in its fields (${listed(names)}). Name one with --text-field.`);
  return {
    text,
    title: find("title", options.titleField),
    date: find("date", options.dateField),
    id: find("id"),
  };
}

function columnsOf(rows: readonly Row[]): Map<string, { filled: number; prose: number; isProse: boolean }> {
  const columns: ReturnType<typeof columnsOf> = new Map();
  for (const row of rows) {
    for (const [name, value] of row) {
      const column = columns.get(name) ?? { filled: 0, prose: 0, isProse: false };
      if (value.trim() !== "") column.filled++;
      if (isProse(value)) column.prose++;
      column.isProse = column.prose * 2 >= column.filled;
      columns.set(name, column);
    }
  }
  return columns;
}
