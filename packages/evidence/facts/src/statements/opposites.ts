import type { Analysis } from "../analysis.js";
import { amountsClash } from "../figures/values.js";
import type { Statement } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { clashes, coverage } from "../reading/wording.js";

/** Real reports seldom contradict each other, so only statements in much the same words are judged, and strictly. */
const MIN_COVER = 0.6;
const SURE = 0.8;

/** Whether the two say opposite things. Two values of a figure are a matter for its history. */
export function areOpposites({ entailment: { compare } }: Analysis, a: Statement, b: Statement): boolean {
  const isAlike = (own: Statement, other: Statement): boolean =>
    own.claims.some((claim) => claim.terms.length > 2 && coverage(claim, other.terms) >= MIN_COVER);
  if (!isAlike(a, b) || !isAlike(b, a) || a.line.sentence.text === b.line.sentence.text) return false;
  if (amountsClash(a, b) || clashes(a.days, b.days)) return false;
  return compare(a, b).contradicts >= SURE && compare(b, a).contradicts >= SURE;
}

/** Among the sentences most like it, a later one that says the opposite and still stands. */
export function overturnerOf(
  analysis: Analysis,
  own: Statement,
  neighbours: readonly Statement[],
): Statement | undefined {
  const isAfter = (a: Statement, b: Statement): boolean => daysBetween(b.line.article, a.line.article) > 0;
  const isRestored = (opposite: Statement): boolean =>
    neighbours.some((other) => isAfter(other, opposite) && areOpposites(analysis, opposite, other));
  return neighbours.find(
    (other) =>
      isAfter(other, own) &&
      !other.cues.includes("denial") &&
      areOpposites(analysis, own, other) &&
      !isRestored(other),
  );
}
