/** The entries of a list that is written as running text, parted by commas. */
export function entriesOf(list: string): string[] {
  return list.trim().split(/,\s+/);
}

/** Each entry of several such lists, with the name of its list. */
export function entriesByKind<Kind extends string>(lists: Readonly<Record<Kind, string>>): [string, Kind][] {
  const kinds = Object.keys(lists) as Kind[];
  return kinds.flatMap((kind) => entriesOf(lists[kind]).map((entry): [string, Kind] => [entry, kind]));
}

/** In lower case, with straight apostrophes. */
export function plain(word: string): string {
  const lower = word.toLowerCase();
  return lower.includes("’") ? lower.replaceAll("’", "'") : lower;
}
