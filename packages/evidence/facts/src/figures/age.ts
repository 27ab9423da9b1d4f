import type { Mention } from "../reading/collection.js";
import { daysBetween } from "../reading/time.js";
import { alikeIn } from "./kinds.js";
import { admits, agree } from "./values.js";

export type Age = "older" | "same" | "newer";

/** For so many days a paper may still print a count that the wires have passed. */
const LAG_DAYS = 1;

/** The age of the other value: by the time of publication, unless the wording shows which came first. */
export function ageOf(own: Mention, other: Mention): Age {
  const days = daysBetween(own.line.article, other.line.article);
  if (Math.abs(days) <= LAG_DAYS && !agree(own, other)) {
    if (replaces(other, own, days)) return "newer";
    if (replaces(own, other, days)) return "older";
    const [earlier, later] = days > 0 ? [own, other] : [other, own];
    if (grows(earlier) && !later.isUpdate && later.bound !== "at most" && admits(later, earlier))
      return "same";
  }
  return days > 0 ? "newer" : days < 0 ? "older" : "same";
}

/** It is a toll of the kind that rises as reports come in. */
export function grows({ outcome }: Mention): boolean {
  return outcome !== undefined && outcome !== "missing";
}

/** In its own sentence, or, for a toll, anywhere in its article. */
export function namesAsFormer(own: Mention, old: Mention): boolean {
  const isOld = (former: Mention): boolean => former.isFormer && agree(former, old);
  if (own.line.amounts.some(isOld)) return true;
  const alike = own.outcome ? alikeIn(own.line.article, own) : [];
  return alike.find(({ isFormer }) => !isFormer) === own && alike.some(isOld);
}

/** It names the other's value as a former one, or it is of the same time and says that the toll has risen past it. */
function replaces(update: Mention, old: Mention, days: number): boolean {
  const { isUpdate, outcome, range } = update;
  return (
    namesAsFormer(update, old) || (days === 0 && isUpdate && outcome === "dead" && range[0] > old.range[1])
  );
}
