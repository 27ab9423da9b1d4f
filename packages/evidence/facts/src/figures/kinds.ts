import type { Line } from "../reading/collection.js";
import { latestFirst } from "../reading/time.js";
import type { Amount } from "./find.js";
import type { Mention } from "./same-quantity.js";

/** Stems of units. */
const MEASURE = /^(?:mile|kilomet\w*|km|kph|mph|met(?:er|r)|feet|foot|inch|degre)$/;

/** One story has many distances and speeds, often close to each other, and is seldom about them. */
export function isMeasure({ unit }: Amount): boolean {
  return MEASURE.test(unit);
}

/** What an amount counts: its outcome, or else its unit. Those that can have no history have no kind. */
export function kindOf({ amount }: Mention): string | undefined {
  // "Two days after" changes with the day, and a figure in brackets is a conversion.
  if (amount.isAside) return undefined;
  // A bare number may be an age, a score or anything else.
  if (!amount.outcome && amount.unit === "" && amount.unitEnd === amount.end) return undefined;
  return amount.outcome ? ` ${amount.outcome}` : amount.unit;
}

/** Latest first. */
export function mentionsByKind(lines: readonly Line[]): Map<string | undefined, Mention[]> {
  const kinds = new Map<string | undefined, Mention[]>();
  for (const mention of lines.flatMap(mentionsIn)) {
    const kind = kindOf(mention);
    if (kind !== undefined) (kinds.get(kind) ?? kinds.set(kind, []).get(kind))?.push(mention);
  }
  for (const mentions of kinds.values()) mentions.sort((a, b) => latestFirst(a.line.article, b.line.article));
  return kinds;
}

export function mentionsIn(line: Line): Mention[] {
  return line.amounts.map((amount) => ({ amount, line }));
}

/** For two amounts of one kind: "four students" may be the "four people" of another report, but not "four teachers". */
export function unitsFit(a: Amount, b: Amount): boolean {
  return a.unit === b.unit || a.unit === "" || b.unit === "";
}
