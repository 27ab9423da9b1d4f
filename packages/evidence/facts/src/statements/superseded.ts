import { type Article, termsIn } from "../reading/collection.js";
import type { Statement } from "../reading/statement.js";
import { daysBetween } from "../reading/time.js";
import { cosine, coverage, isOpen, sharedCount } from "../reading/wording.js";
import type { Features } from "../scoring.js";

/** Where a sentence stands among the other reports. */
export interface Standing {
  readonly own: Statement;
  /** The other articles, and how many days after its own each came out. */
  readonly articles: readonly Article[];
  readonly gaps: readonly number[];
  /** The sentences most like it, and those of them that came out later. */
  readonly neighbours: readonly Statement[];
  readonly later: readonly Statement[];
  /** The chance that one of its figures is stale. */
  readonly staleFigure: number;
}

/** With more articles than this, an even sample of them stands for all. */
const MAX_ARTICLES = 40;

/** Nothing, if no article is later. */
export function standingOf(
  own: Statement,
  neighbours: readonly Statement[],
  staleFigure: number,
): Standing | undefined {
  const { article, collection } = own.line;
  const step = Math.ceil(collection.articles.length / MAX_ARTICLES);
  const articles = collection.articles.filter((other, at) => at % step === 0 && other !== article);
  const gaps = articles.map((other) => daysBetween(article, other));
  const later = neighbours.filter(({ line }) => daysBetween(article, line.article) > 0);
  return gaps.some((days) => days > 0) ? { own, articles, gaps, neighbours, later, staleFigure } : undefined;
}

export const SUPERSEDED_FEATURES: Features<[Standing]> = {
  laterShare: ({ gaps }) => gaps.filter((days) => days > 0).length / gaps.length,
  daysToLast: ({ gaps }) => Math.max(...gaps),
  daysToNext: ({ gaps }) => Math.min(999, ...gaps.filter((days) => days > 0)),
  daysSpanned: ({ gaps }) => Math.max(...gaps) - Math.min(0, ...gaps),
  oneStory({ own, articles }) {
    const lead = [...own.line.article.lines[0].terms];
    const shareIn = (terms: ReadonlySet<number>): number =>
      lead.filter((term) => terms.has(term)).length / (lead.length || 1);
    return articles.reduce((sum, other) => sum + shareIn(termsIn(other)), 0) / articles.length;
  },
  laterLikeness: ({ own, articles, gaps }) =>
    Math.max(...articles.map((other, at) => (gaps[at] > 0 ? coverage(own, termsIn(other)) : 0))),
  future: ({ own }) => own.cues.includes("future"),
  hedge: ({ own }) => own.cues.includes("hedge"),
  status: ({ own }) => own.cues.includes("status"),
  negated: ({ own }) => own.isNegated,
  ongoing: ({ own: { words } }) =>
    words.some(({ verb }, at) => verb === "gerund" && words[at - 1]?.verb === "auxiliary"),
  pastVerbs: ({ own }) => own.words.filter(({ verb, isSpeech }) => verb === "past" && !isSpeech).length,
  namesDay: ({ own }) => own.words.filter(({ isTime }) => isTime).length,
  namesYear: ({ own }) => own.words.some(({ text }) => /^(?:(?:19|20)\d\d|ago|last)$/.test(text)),
  amounts: ({ own }) => own.amounts.length,
  outcomes: ({ own }) => own.amounts.filter(({ outcome }) => outcome).length,
  staleFigure: ({ staleFigure }) => staleFigure,
  index: ({ own }) => own.line.sentence.index,
  nearestLater: ({ own, later }) => nearest(own, later, () => true),
  nearestOther: ({ own, neighbours, later }) => nearest(own, neighbours, (other) => !later.includes(other)),
  nearestDays: ({ own, later: [first] }) => (first ? daysBetween(own.line.article, first.line.article) : 0),
  laterNeighbours: ({ neighbours, later }) => later.length / (neighbours.length || 1),
  cameToPass: ({ own, later }) => nearest(own, later, (other) => isOpen(own) && tellsAsPast(own, other)),
  reversed: ({ own, later }) => nearest(own, later, ({ isNegated }) => isNegated !== own.isNegated),
};

function nearest(
  own: Statement,
  others: readonly Statement[],
  counts: (other: Statement) => boolean,
): number {
  return others.reduce((best, other) => (counts(other) ? Math.max(best, cosine(own, other)) : best), 0);
}

/** "Will go on trial" and then "went on trial". */
function tellsAsPast(forecast: Statement, later: Statement): boolean {
  return later.claims.some((claim) => !isOpen(claim) && sharedCount(claim.verbs, forecast.terms) > 0);
}
