import { group } from "d3-array";
import type { Article, Line, Mention } from "../reading/collection.js";
import { latestFirst } from "../reading/time.js";
import { countCode } from "../reading/words.js";

/** Stems of units. */
const MEASURE = /^(?:mile|kilomet\w*|km|kph|mph|met(?:er|r)|feet|foot|inch|degre)$/;

/** One story has many distances and speeds, often close to each other, and is seldom about them. */
export function isMeasure({ unit }: Mention): boolean {
  return MEASURE.test(unit);
}

/** Its outcome, marked by a space, or else its unit. */
function countedBy({ outcome, unit }: Mention): string {
  return outcome ? ` ${outcome}` : unit;
}

/** Those that can have no history have no kind. */
export function kindOf(mention: Mention): string | undefined {
  // A bare number may be an age, a score or anything else.
  const isBare = countedBy(mention) === "" && mention.unitEnd === mention.end;
  return isBare || mention.isAside ? undefined : countedBy(mention);
}

/** The lines that may count what this one counts. A count of people needs no word of its own. */
function linesLike(mention: Mention, lines: readonly Line[]): readonly Line[] {
  const code = countCode(mention);
  return countedBy(mention) === "" ? lines : lines.filter((line) => line.mayCount(code));
}

/** Latest first. */
export function mentionsByKind(lines: readonly Line[]): Map<string | undefined, Mention[]> {
  const kinds = group(
    lines.flatMap(({ amounts }) => amounts),
    kindOf,
  );
  kinds.delete(undefined);
  for (const mentions of kinds.values()) mentions.sort((a, b) => latestFirst(a.line.article, b.line.article));
  return kinds;
}

/** The latest mentions of this one's kind, up to the limit. */
export function latestOfKind(like: Mention, lines: readonly Line[], limit: number): Mention[] {
  const found: Mention[] = [];
  for (const line of linesLike(like, lines).toSorted((a, b) => latestFirst(a.article, b.article)))
    if (found.length < limit) found.push(...line.amounts.filter((other) => kindOf(other) === kindOf(like)));
  return found.slice(0, limit);
}

/** An article's amounts with the outcome of this one or, if it has none, with its unit and no outcome. */
export function kindredIn({ lines }: Article, mention: Mention): Mention[] {
  const amounts = linesLike(mention, lines).flatMap((line) => line.amounts);
  return amounts.filter((other) => countedBy(other) === countedBy(mention));
}

/** An article's amounts that count what this one counts. */
export function alikeIn(article: Article, mention: Mention): Mention[] {
  return kindredIn(article, mention).filter(({ unit }) => unit === mention.unit);
}

/** For two amounts of one kind: "four students" may be the "four people" of another report, but not "four teachers". */
export function unitsFit(a: Mention, b: Mention): boolean {
  return a.unit === b.unit || a.unit === "" || b.unit === "";
}
