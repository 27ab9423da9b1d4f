import { type Line, type Mention, termsIn } from "../reading/collection.js";
import { statementOf } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { grows } from "./age.js";
import { kindredIn } from "./kinds.js";

/** A story may keep several tallies of one thing, so that chance is enough to drop the older, but not to show it. */
const CONTINUED = { toll: 0.85, tally: 0.5 };
/** A count is brought up to date for no longer than this. */
const MAX_DAYS = 45;
const TOTAL = /^(?:number|count|total|tally)$/;
/** These go with any toll, and so say nothing of its event. */
const COUNTING =
  /^(?:people|least|number|total|count|official|r[io]s(?:e|en|es)|climb(?:s|ed)|reached|now|confirmed)$/;

/**
 * The least chance that two figures are one count, if `later` says that it has risen and is about the same event. "The
 * toll rose to 15" shares too few words with "the blast killed 12" for the network, which does not read their articles.
 */
export function continuedChance(earlier: Mention, later: Mention): number {
  const days = daysBetween(earlier.line.article, later.line.article);
  if (later.range[0] <= earlier.range[1] || days < 0 || days > MAX_DAYS) return 0;
  const isToll =
    grows(earlier) &&
    later.line.amounts.some(({ isUpdate, outcome }) => isUpdate && outcome) &&
    isOnlyCount(earlier) &&
    isOnlyCount(later);
  const isTally =
    days > 0 &&
    earlier.isTotal &&
    later.isUpdate &&
    !earlier.outcome &&
    isTallied(earlier) &&
    isTallied(later);
  if (!(isToll || isTally) || !isAbout(later.line, earlier.line)) return 0;
  return isToll ? CONTINUED.toll : CONTINUED.tally;
}

/** "The number of cases", as against a price or a speed. */
function isTallied({ unit, start, line }: Mention): boolean {
  return /^\p{L}+$/u.test(unit) && line.words.slice(0, start).some(({ text }) => TOTAL.test(text));
}

/** Its article gives no other value for that outcome, except parts and former values. So it is the story's whole toll. */
export function isOnlyCount(own: Mention): boolean {
  return kindredIn(own.line.article, own).every(
    ({ range, isPart, isFormer, isForecast }) =>
      range[0] === own.range[0] || isPart || isFormer || isForecast,
  );
}

/** Its names are all the other article's, and it shares a subject with the other sentence or its lead. */
function isAbout(line: Line, other: Line): boolean {
  const { collection } = line;
  // A sentence that names no event is about that of the sentence before.
  const topics = line.article.lines.slice(0, line.sentence.index + 1).reverse();
  const topic = topics.find((each) => topicOf(each).length > 0);
  if (!topic) return true;
  const terms = topicOf(topic);
  const subjects = terms.filter((term) => !collection.isName[term]);
  const isShared = (term: number): boolean =>
    other.terms.includes(term) || other.article.lines[0].terms.includes(term);
  return (
    terms.every((term) => !collection.isName[term] || termsIn(other.article).has(term)) &&
    (subjects.length > 0 ? subjects : terms).some(isShared)
  );
}

function topicOf(line: Line): number[] {
  return statementOf(line)
    .claims.flatMap(({ start, end }) => line.words.slice(start, end))
    .filter(({ text, number, outcome, isTime }) => !number && !outcome && !isTime && !COUNTING.test(text))
    .flatMap(({ terms }) => terms);
}
