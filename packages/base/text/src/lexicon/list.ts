/** The entries of a list that is written as running text, parted by commas. */
export function entriesOf(list: string): string[] {
  return list.trim().split(/,\s+/);
}

/** In lower case, with straight apostrophes. */
export function plain(word: string): string {
  const lower = word.toLowerCase();
  return lower.includes("’") ? lower.replaceAll("’", "'") : lower;
}
