import { withUniqueIds } from "@mas/read";
import type { Document } from "@mas/tree";

/** One file or pasted text. A file that could not be read has no documents, and holds its place in the order. */
export interface Entry {
  /** The file's path, with a number if another has the same. */
  readonly name: string;
  readonly documents: readonly Document[];
  readonly isExample?: boolean;
  /** When it came, by `Date.now()`. */
  readonly added?: number;
}

export function documentsOf(entries: readonly Entry[]): Document[] {
  return entries.flatMap(({ documents }) => documents);
}

/** The first of `name`, `name (2)` and so on that is not taken. It is taken from then on. */
export function takeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
  taken.add(free);
  return free;
}

export function unnumbered(name: string): string {
  return name.replace(/ \(\d+\)$/, "");
}

/** What makes two documents one. An id does not: it may be no more than a file's name and a row. */
export function contentOf({ title, source, date, text }: Document): string {
  return JSON.stringify([title, source, date, text]);
}

/**
 * Each arrival takes the place of the entry with its name, or else goes last. The documents that stay keep
 * their ids, and the example makes way for the first document of the user's own.
 */
export function withArrivals(entries: readonly Entry[], arrivals: readonly Entry[]): Entry[] {
  const hasDocuments = arrivals.some(({ documents }) => documents.length > 0);
  const byName = new Map(
    entries.filter(({ isExample }) => !(isExample && hasDocuments)).map((entry) => [entry.name, entry]),
  );
  const placed = arrivals.filter(({ name, documents }) => documents.length > 0 || !byName.has(name));
  for (const { name } of placed) byName.set(name, { name, documents: [] });
  const staying = documentsOf([...byName.values()]);
  const added = withUniqueIds([...staying, ...documentsOf(placed)]).slice(staying.length);
  for (const entry of placed)
    byName.set(entry.name, { ...entry, documents: added.splice(0, entry.documents.length) });
  return [...byName.values()];
}

export function withoutDocuments(entries: readonly Entry[], removed: ReadonlySet<Document>): Entry[] {
  return entries.flatMap((entry) => {
    const documents = entry.documents.filter((document) => !removed.has(document));
    if (documents.length === entry.documents.length) return [entry];
    return documents.length > 0 ? [{ ...entry, documents }] : [];
  });
}

/** Each document's id, and its name by its entry. A record's own id, such as "2", does not say which file it came from. */
export function namesIn({ name, documents }: Entry): [id: string, name: string][] {
  const [file, taken] = [unnumbered(name), new Set<string>()];
  return documents.map(({ id }) => {
    const own = unnumbered(id);
    const start = [file, file.slice(file.lastIndexOf("/") + 1)].find((path) => own.startsWith(path));
    return [id, takeName(start ? name + own.slice(start.length) : `${name}#${own}`, taken)];
  });
}
