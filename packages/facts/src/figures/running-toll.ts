import { type Collection, type Line, termsIn } from "../reading/collection.js";
import { statementOf } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { grows } from "./age.js";
import type { Mention } from "./same-quantity.js";

/** A toll is brought up to date for no longer than this. */
const MAX_DAYS = 45;
/** These go with any toll, and so say nothing of its event. */
const COUNTING =
  /^(?:people|least|number|total|count|official|r[io]s(?:e|en|es)|climb(?:s|ed)|reached|now|confirmed)$/;

/**
 * Whether `later` says that the toll has risen, and is about the event of `earlier`. "The toll rose to 15" shares too
 * few words with "the blast killed 12" for the network, which reads two sentences and not their articles.
 */
export function continuesToll(collection: Collection, earlier: Mention, later: Mention): boolean {
  const days = daysBetween(earlier.line.article, later.line.article);
  return (
    grows(earlier.amount) &&
    later.amount.range[0] > earlier.amount.range[1] &&
    days >= 0 &&
    days <= MAX_DAYS &&
    later.line.amounts.some(({ isUpdate, outcome }) => isUpdate && outcome) &&
    isOnlyCount(earlier) &&
    isOnlyCount(later) &&
    isAbout(collection, later.line, earlier.line)
  );
}

/** Its article gives no other value for that outcome, except parts and former values. So it is the story's whole toll. */
export function isOnlyCount({ amount, line }: Mention): boolean {
  return line.article.amounts.every(
    ({ outcome, range, isPart, isFormer, isForecast }) =>
      outcome !== amount.outcome || range[0] === amount.range[0] || isPart || isFormer || isForecast,
  );
}

/** Its names are all the other article's, and it shares a subject with the other sentence or its lead. */
function isAbout(collection: Collection, line: Line, other: Line): boolean {
  // A sentence that names no event is about that of the sentence before.
  const topics = line.article.lines.slice(0, line.sentence.index + 1).reverse();
  const topic = topics.find((each) => topicOf(collection, each).length > 0);
  if (!topic) return true;
  const terms = topicOf(collection, topic);
  const subjects = terms.filter((term) => !collection.isName[term]);
  const isShared = (term: number): boolean =>
    other.terms.includes(term) || other.article.lines[0].terms.includes(term);
  return (
    terms.every((term) => !collection.isName[term] || termsIn(other.article).has(term)) &&
    (subjects.length > 0 ? subjects : terms).some(isShared)
  );
}

function topicOf(collection: Collection, line: Line): number[] {
  return statementOf(collection, line)
    .claims.flatMap(({ start, end }) => line.words.slice(start, end))
    .filter(({ text, number, outcome, isTime }) => !number && !outcome && !isTime && !COUNTING.test(text))
    .flatMap(({ terms }) => terms);
}
