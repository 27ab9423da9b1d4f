import { tally } from "@mas/tree";

const EDGE_LINES = 2;

export function isPageLabel(line: string): boolean {
  return /^(?:\[?(?:page|pg\.?|p\.) ?\d+(?: ?(?:of|\/) ?\d+)?\]?|[-–—] ?\d+ ?[-–—]|\d+ (?:of|\/) \d+|\d+ ?\| ?p ?a ?g ?e)$/i.test(
    line,
  );
}

/** Leaves out page numbers, and the lines that repeat at the top or bottom of the pages. */
export function withoutRunningLines<Line>(
  pages: readonly (readonly Line[])[],
  textOf: (line: Line) => string,
): Line[][] {
  const keyOf = (line: Line): string => textOf(line).trim().replace(/\d+/g, "0");
  const edges = pages.map((page) => {
    const written = [...page.keys()].filter((at) => keyOf(page[at]) !== "");
    return new Set([...written.slice(0, EDGE_LINES), ...written.slice(-EDGE_LINES)]);
  });
  const keysOn = (page: readonly Line[], number: number): Set<string> =>
    new Set([...edges[number]].map((at) => keyOf(page[at])));
  const pagesWith = tally(pages.flatMap((page, number) => [...keysOn(page, number)]));
  // Left and right pages may have different headers.
  const often = Math.max(2, pages.length / 3);
  const runs = (key: string): boolean =>
    key === "0" || isPageLabel(key) || (pagesWith.get(key) ?? 0) >= often;
  return pages.map((page, number) =>
    page.filter((line, at) => !(edges[number].has(at) && runs(keyOf(line)))),
  );
}
