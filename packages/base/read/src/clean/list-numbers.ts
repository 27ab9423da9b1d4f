const NUMBER =
  /^\s*(?:(?<number>\d{1,3}(?:\.\d{1,2}){0,3})[.)]?|\(?(?<letter>[a-z]|[ivx]{2,5})[.)])(?<gap>\t| +)\s*(?=["“]?\p{L})/u;

/**
 * Leaves out the numbers that were typed ahead of paragraphs: "1", "2.3", "(a)". A sentence can open with a figure
 * too, so a number goes only if a tab follows it, or it counts on from its neighbour.
 */
export function withoutListNumbers(paragraphs: readonly string[]): string[] {
  const marks = paragraphs.flatMap((paragraph, at) => {
    const match = NUMBER.exec(paragraph.slice(0, 40));
    if (!match?.groups) return [];
    const { number, letter, gap } = match.groups;
    const opensSentence = /^["“]?\p{Lu}/u.test(paragraph.slice(match[0].length, match[0].length + 2));
    const isCertain = gap === "\t" || (letter !== undefined && match[0].includes(")"));
    return isCertain || (number && opensSentence) ? [{ at, length: match[0].length, number, isCertain }] : [];
  });
  const stripped = [...paragraphs];
  for (const [index, { at, length, number, isCertain }] of marks.entries()) {
    if (isCertain || countsOn(marks[index - 1]?.number, number) || countsOn(number, marks[index + 1]?.number))
      stripped[at] = paragraphs[at].slice(length);
  }
  return stripped;
}

/** After 2.3 may come 2.3.1, 2.4, 3 or 3.1. */
function countsOn(last: string | undefined, next: string | undefined): boolean {
  if (!last || !next) return false;
  const [before, after] = [last, next].map((number) => number.split(".").map(Number));
  const step = after.findIndex((part, level) => part !== before[level]);
  return (
    step >= 0 && after[step] === (before[step] ?? 0) + 1 && after.slice(step + 1).every((part) => part === 1)
  );
}
