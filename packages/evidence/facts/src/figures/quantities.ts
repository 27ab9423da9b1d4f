import { type Analysis, textOf } from "../analysis.js";
import { daysBetween, latestFirst } from "../reading/time.js";
import type { Figure, Quantity } from "../table.js";
import { grows } from "./age.js";
import type { Amount } from "./find.js";
import type { Report } from "./history.js";
import type { Mention } from "./kinds.js";
import { isMeasure, mentionsIn } from "./kinds.js";
import { agree, countAlike } from "./values.js";

/** A story's main figures stand in some article's first sentences, and its tolls not much later. */
const OPENING_SENTENCES = { toll: 6, other: 3 };
/** So many figures are followed up, whatever the size of the input. */
const MAX_FOLLOWED = 12;
/** A report that is less surely of the quantity is not counted. */
const MIN_CHANCE = 0.4;

export function figureOf({ historyOf }: Analysis, mention: Mention): Figure {
  const { amount, line } = mention;
  const { reports, stale, passed } = historyOf(mention);
  return {
    ...placeOf(mention),
    text: textOf(line, amount.wordingStart, amount.end),
    counts: `${amount.unit} ${amount.outcome ?? ""}`.trim(),
    isFormer: amount.isFormer,
    stale,
    passed,
    reports: reports.map(({ agrees, age, chance, ...other }) => ({ ...placeOf(other), agrees, age, chance })),
  };
}

function placeOf({ amount, line }: Mention): Pick<Figure, "sentence" | "start" | "end" | "value"> {
  return { sentence: line.sentence.id, start: amount.start, end: amount.end, value: amount.range[0] };
}

/** The reports of one quantity, and the one that gives its latest value. */
interface Series {
  readonly newest: Mention;
  readonly mentions: Mention[];
}

export function mainQuantities(analysis: Analysis): Quantity[] {
  const followed = new Set<Amount>();
  const found: Series[] = [];
  let left = MAX_FOLLOWED;
  for (const opener of openingFigures(analysis)) {
    if (followed.has(opener.amount)) continue;
    if (left-- === 0) break;
    const mentions = [opener, ...surelyAlike(analysis, opener)];
    const newest = latestOf(analysis, mentions);
    if (newest) mentions.push(...surelyAlike(analysis, newest));
    const same = newest && found.find((series) => isSameSeries(series, newest));
    if (same) same.mentions.push(...mentions);
    else if (newest) found.push({ newest, mentions });
    for (const { amount } of mentions) followed.add(amount);
  }
  return found
    .filter((series) => !series.newest.amount.isVague && !found.some((other) => mayBePassed(series, other)))
    .map((series) => quantityOf(analysis, series))
    .filter(({ sources }) => sources >= 2)
    .sort((a, b) => b.sources - a.sources);
}

/** The most prominent first: those that are furthest from the end of their opening sentences. */
function* openingFigures({ collection }: Analysis): Generator<Mention> {
  const isPlain = ({ amount }: Mention): boolean =>
    !amount.isFormer && !amount.isPart && !(amount.outcome && amount.isForecast) && !isMeasure(amount);
  for (let margin = OPENING_SENTENCES.toll; margin > 0; margin--) {
    for (const { lines } of collection.articles) {
      const [other, toll] = [lines[OPENING_SENTENCES.other - margin], lines[OPENING_SENTENCES.toll - margin]];
      if (other) yield* mentionsIn(other).filter((each) => isPlain(each) && !each.amount.outcome);
      if (toll?.words.some(({ outcome }) => outcome))
        yield* mentionsIn(toll).filter((each) => isPlain(each) && each.amount.outcome);
    }
  }
}

function surelyAlike({ historyOf }: Analysis, mention: Mention): Report[] {
  return historyOf(mention).reports.filter(({ chance }) => chance >= MIN_CHANCE);
}

/** Two tolls that share a value are one toll, told in words too different for the model to join. */
function isSameSeries({ mentions }: Series, { amount }: Mention): boolean {
  const isEqualToll = (other: Amount): boolean =>
    amount.outcome !== undefined && countAlike(amount, other) && amount.range[0] === other.range[0];
  return mentions.some((mention) => mention.amount === amount || isEqualToll(mention.amount));
}

/** A later and higher toll may be this one's, though too little shows it. */
function mayBePassed({ newest: own }: Series, { newest: other }: Series): boolean {
  return (
    grows(own.amount) &&
    countAlike(own.amount, other.amount) &&
    other.amount.range[0] > own.amount.range[1] &&
    daysBetween(own.line.article, other.line.article) > 0
  );
}

function quantityOf(analysis: Analysis, { newest, mentions }: Series): Quantity {
  const { historyOf } = analysis;
  const tellers = new Map([newest, ...mentions].map((mention) => [mention.amount, mention]));
  const latest = [...tellers.values()]
    .filter(({ amount }) => amount === newest.amount || (!amount.isVague && agree(amount, newest.amount)))
    .slice(0, MAX_FOLLOWED)
    .filter((mention) => historyOf(mention).stale === 0);
  return {
    latest: latest.map((mention) => figureOf(analysis, mention)),
    sources: new Set(mentions.map(({ line }) => line.article.source)).size,
    hasChanged: mentions.some(
      (mention) => !agree(mention.amount, newest.amount) && historyOf(mention).stale > 0,
    ),
    isToll: newest.amount.outcome !== undefined,
  };
}

/** Of the values that stand, the latest. Among those of one time it is the one that most articles give. */
function latestOf({ historyOf }: Analysis, series: readonly Mention[]): Mention | undefined {
  const backing = (mention: Mention): number =>
    mention.amount.isVague ? -1 : historyOf(mention).reports.filter(({ agrees }) => agrees).length;
  const byTime = (a: Mention, b: Mention): number => latestFirst(a.line.article, b.line.article);
  return series
    .toSorted(byTime)
    .slice(0, MAX_FOLLOWED)
    .filter((mention) => historyOf(mention).stale === 0 && historyOf(mention).passed === 0)
    .sort(
      (a, b) =>
        Number(a.amount.isVague) - Number(b.amount.isVague) || byTime(a, b) || backing(b) - backing(a),
    )[0];
}
