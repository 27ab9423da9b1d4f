import { type Collection, termsIn } from "../reading/collection.js";
import type { Claim, Statement } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { cosine, coverage, sharedCount } from "../reading/wording.js";

export const SUPERSEDED_FEATURES = [
  "laterShare",
  "daysToLast",
  "daysToNext",
  "daysSpanned",
  "oneStory",
  "laterLikeness",
  "future",
  "hedge",
  "status",
  "negated",
  "ongoing",
  "pastVerbs",
  "namesDay",
  "namesYear",
  "amounts",
  "outcomes",
  "staleFigure",
  "index",
  "nearestLater",
  "nearestOther",
  "nearestDays",
  "laterNeighbours",
  "cameToPass",
  "reversed",
] as const;

export type SupersededRow = Record<(typeof SUPERSEDED_FEATURES)[number], number | boolean>;

/** With more articles than this, an even sample of them stands for all. */
const MAX_ARTICLES = 40;

/** `neighbours` are the sentences most like it, and `staleFigure` is the chance that one of its figures is stale. */
export function describeStanding(
  collection: Collection,
  own: Statement,
  neighbours: readonly Statement[],
  staleFigure: number,
): SupersededRow {
  const { article, words, sentence } = own.line;
  const step = Math.ceil(collection.articles.length / MAX_ARTICLES);
  const articles = collection.articles.filter((other, at) => at % step === 0 && other !== article);
  const gaps = articles.map((other) => daysBetween(article, other));
  const laterArticles = articles.filter((_, at) => gaps[at] > 0);
  const daysTo = ({ line }: Statement): number => daysBetween(article, line.article);
  const later = neighbours.filter((other) => daysTo(other) > 0);
  const nearest = (others: readonly Statement[]): number =>
    Math.max(0, ...others.map((other) => cosine(collection, own, other)));
  const lead = article.lines[0].terms;
  const hasLead = articles.map(
    (other) => lead.filter((term) => termsIn(other).has(term)).length / (lead.length || 1),
  );
  const isOpen = own.cues.includes("future") || own.cues.includes("hedge");
  return {
    laterShare: laterArticles.length / (articles.length || 1),
    daysToLast: Math.max(0, ...gaps),
    daysToNext: Math.min(999, ...gaps.filter((days) => days > 0)),
    daysSpanned: Math.max(0, ...gaps) - Math.min(0, ...gaps),
    oneStory: hasLead.reduce((sum, share) => sum + share, 0) / (articles.length || 1),
    laterLikeness: Math.max(0, ...laterArticles.map((other) => coverage(collection, own, termsIn(other)))),
    future: own.cues.includes("future"),
    hedge: own.cues.includes("hedge"),
    status: own.cues.includes("status"),
    negated: own.isNegated,
    ongoing: words.some(({ verb }, at) => verb === "gerund" && words[at - 1]?.verb === "auxiliary"),
    pastVerbs: words.filter(({ verb, isSpeech }) => verb === "past" && !isSpeech).length,
    namesDay: words.filter(({ isTime }) => isTime).length,
    namesYear: words.some(({ text }) => /^(?:(?:19|20)\d\d|ago|last)$/.test(text)),
    amounts: own.amounts.length,
    outcomes: own.amounts.filter(({ outcome }) => outcome).length,
    staleFigure,
    index: sentence.index,
    nearestLater: nearest(later),
    nearestOther: nearest(neighbours.filter((other) => daysTo(other) <= 0)),
    nearestDays: later.length > 0 ? daysTo(later[0]) : 0,
    laterNeighbours: later.length / (neighbours.length || 1),
    cameToPass: isOpen ? nearest(later.filter((other) => tellsAsPast(own, other))) : 0,
    reversed: nearest(later.filter(({ isNegated }) => isNegated !== own.isNegated)),
  };
}

/** "Will go on trial" and then "went on trial". */
function tellsAsPast(forecast: Statement, later: Statement): boolean {
  return later.claims.some(
    ({ cues, verbs }) =>
      !cues.includes("future") && !cues.includes("hedge") && sharedCount(verbs, forecast.terms) > 0,
  );
}

/** Whether the clause is worded as a forecast, a guess or the state of things for now. */
export function isProvisional({ cues }: Claim): boolean {
  return cues.includes("future") || cues.includes("hedge") || cues.includes("status");
}
