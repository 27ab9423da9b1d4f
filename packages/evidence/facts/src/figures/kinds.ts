import type { Article, Line } from "../reading/collection.js";
import { latestFirst } from "../reading/time.js";
import { countCode } from "../reading/words.js";
import type { Amount } from "./find.js";

/** An amount where it stands. */
export interface Mention {
  readonly amount: Amount;
  readonly line: Line;
}

/** Stems of units. */
const MEASURE = /^(?:mile|kilomet\w*|km|kph|mph|met(?:er|r)|feet|foot|inch|degre)$/;

/** One story has many distances and speeds, often close to each other, and is seldom about them. */
export function isMeasure({ unit }: Amount): boolean {
  return MEASURE.test(unit);
}

/** Its outcome, marked by a space, or else its unit. */
function countedBy({ outcome, unit }: Amount): string {
  return outcome ? ` ${outcome}` : unit;
}

/** Those that can have no history have no kind. */
export function kindOf(amount: Amount): string | undefined {
  // A bare number may be an age, a score or anything else.
  const isBare = !amount.outcome && amount.unit === "" && amount.unitEnd === amount.end;
  return isBare || amount.isAside ? undefined : countedBy(amount);
}

/** The lines that may count what this amount counts. A count of people needs no word of its own. */
function linesLike(amount: Amount, lines: readonly Line[]): Line[] {
  const code = countCode(amount);
  return lines.filter((line) => (!amount.outcome && amount.unit === "") || line.mayCount(code));
}

/** Latest first. */
export function mentionsByKind(lines: readonly Line[]): Map<string | undefined, Mention[]> {
  const kinds = new Map<string | undefined, Mention[]>();
  for (const mention of lines.flatMap(mentionsIn)) {
    const kind = kindOf(mention.amount);
    if (kind !== undefined) (kinds.get(kind) ?? kinds.set(kind, []).get(kind))?.push(mention);
  }
  for (const mentions of kinds.values()) mentions.sort((a, b) => latestFirst(a.line.article, b.line.article));
  return kinds;
}

/** The latest mentions of this amount's kind, up to the limit. */
export function latestOfKind(like: Amount, lines: readonly Line[], limit: number): Mention[] {
  const found: Mention[] = [];
  for (const line of linesLike(like, lines).sort((a, b) => latestFirst(a.article, b.article)))
    if (found.length < limit)
      found.push(...mentionsIn(line).filter(({ amount }) => kindOf(amount) === kindOf(like)));
  return found.slice(0, limit);
}

/** An article's amounts with the outcome of this one or, if it has none, with its unit and no outcome. */
export function kindredIn({ lines }: Article, amount: Amount): Amount[] {
  const counted = countedBy(amount);
  return linesLike(amount, lines).flatMap(({ amounts }) =>
    amounts.filter((other) => countedBy(other) === counted),
  );
}

/** An article's amounts that count what this one counts. */
export function alikeIn(article: Article, amount: Amount): Amount[] {
  return kindredIn(article, amount).filter(({ unit }) => unit === amount.unit);
}

export function mentionsIn(line: Line): Mention[] {
  return line.amounts.map((amount) => ({ amount, line }));
}

/** For two amounts of one kind: "four students" may be the "four people" of another report, but not "four teachers". */
export function unitsFit(a: Amount, b: Amount): boolean {
  return a.unit === b.unit || a.unit === "" || b.unit === "";
}
