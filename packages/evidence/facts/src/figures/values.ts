import type { Range } from "../reading/numbers.js";
import type { Wording } from "../reading/wording.js";
import type { Amount } from "./find.js";
import type { Numeral } from "./numerals.js";

/** Whether two numbers could be one value: "nearly 600" is 599, and "hundreds" is 340. */
export function agree(a: Numeral, b: Numeral): boolean {
  return overlap(allowedBy(a), b.range) || overlap(allowedBy(b), a.range);
}

/** Whether a bound leaves room for the other value: "more than 60" is true of 79. */
export function admits({ bound, range: [limit] }: Numeral, { range }: Numeral): boolean {
  if (bound === "at most") return range[1] <= limit;
  return (bound === "more than" || bound === "at least") && range[0] >= limit;
}

/** Looser than `agree`: whether two wordings may both be fair to one value, though they may also be two counts. */
export function mayBeOneValue(a: Numeral, b: Numeral): boolean {
  // "More than 1,500" and "around 1,600" are both true of 1,590.
  const areLoose = a.bound !== "exactly" && b.bound !== "exactly" && a.bound !== b.bound;
  return (areLoose && overlap(allowedBy(a), allowedBy(b))) || roundsDown(a, b) || roundsDown(b, a);
}

/** "More than 200" may be an earlier count than 247, but it is also a fair way to say it. */
function roundsDown({ bound, range: [floor] }: Numeral, other: Numeral): boolean {
  const place = 10 ** Math.floor(Math.log10(floor));
  const isWithin = other.range[0] > floor && other.range[1] < floor + Math.min(place, floor / 2);
  return bound === "more than" && other.bound === "exactly" && floor % place === 0 && isWithin;
}

/** Whether a value that agrees with a round one is more exact: 205,000 for a plain "200,000". */
export function refines(exact: Numeral, round: Numeral): boolean {
  const [value, rounded] = [exact.range[0], round.range[0]];
  return (
    round.bound === "exactly" &&
    !round.isVague &&
    value > 0 &&
    rounded > 0 &&
    lastPlaceOf(value) < lastPlaceOf(rounded)
  );
}

/** Whether they count the same kind of thing. They may still be of two events. */
export function countAlike(a: Amount, b: Amount): boolean {
  return a.unit === b.unit && a.outcome === b.outcome;
}

/** Whether one counts what the other counts, with a value that the other does not have. */
export function amountsClash(own: Wording, other: Wording): boolean {
  return own.amounts.some((amount) => {
    const alike = other.amounts.filter((each) => countAlike(amount, each));
    return alike.length > 0 && !alike.some((each) => agree(amount, each));
  });
}

/** A round number stands for those that round to it, and a bound moves that stretch to one side. */
function allowedBy({ range: [low, high], bound }: Numeral): Range {
  if (low !== high || low <= 0) return [low, high];
  const step = lastPlaceOf(low);
  const isRound = step >= 10 || !Number.isInteger(low);
  if (!isRound) return bound === "about" ? [0.95 * low, 1.05 * low] : [low - 0.5, low + 0.499];
  // "At least 10" is a count, where "more than 10" and "at least 600" are rounded down.
  if (bound === "more than" || (bound === "at least" && low >= 100))
    return [0.99 * low, low + 0.999 * Math.min(step, 0.15 * low)];
  if (bound === "at least") return [low, low];
  const slack =
    bound === "exactly"
      ? Math.min(0.999 * step, 0.025 * low)
      : Math.max(0.03 * low, Math.min(step / 2, 0.1 * low));
  return [low - slack, bound === "at most" ? low : low + slack];
}

function overlap(a: Range, b: Range): boolean {
  return a[0] <= b[1] && a[1] >= b[0];
}

/** 100 for 2,200, and 0.1 for 7.4. */
function lastPlaceOf(value: number): number {
  let power = Math.floor(Math.log10(value));
  const isWhole = (ratio: number): boolean => Math.abs(ratio - Math.round(ratio)) <= 1e-12 * ratio;
  while (!isWhole(value / 10 ** power)) power--;
  return 10 ** power;
}
