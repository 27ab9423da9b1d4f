import { type Analysis, stretchOf, textOf } from "../analysis.js";
import type { Mention } from "../reading/collection.js";
import { daysBetween, latestFirst } from "../reading/time.js";
import type { Figure, Quantity } from "../table.js";
import { grows } from "./age.js";
import { isMeasure } from "./kinds.js";
import { agree, countAlike } from "./values.js";

/** A story's main figures stand in some article's first sentences, and its tolls not much later. */
const OPENING_SENTENCES = { toll: 6, other: 3 };
/** So many figures are followed up, whatever the size of the input. */
const MAX_FOLLOWED = 12;
/** A report that is less surely of the quantity is not counted. */
const MIN_CHANCE = 0.4;

export function figureOf({ historyOf }: Analysis, mention: Mention): Figure {
  const { line, wordingStart, end, unit, outcome = "", isFormer } = mention;
  const { reports, stale, passed } = historyOf(mention);
  return {
    ...stretchOf(mention),
    value: mention.range[0],
    text: textOf(line, wordingStart, end),
    counts: `${unit} ${outcome}`.trim(),
    isFormer,
    stale,
    passed,
    reports: reports.map(({ mention: other, ...rest }) => ({
      ...stretchOf(other),
      value: other.range[0],
      ...rest,
    })),
  };
}

/** The reports of one quantity, and the one that gives its latest value. */
interface Series {
  readonly newest: Mention;
  readonly mentions: Mention[];
}

export function mainQuantities(analysis: Analysis): Quantity[] {
  const followed = new Set<Mention>();
  const found: Series[] = [];
  let left = MAX_FOLLOWED;
  for (const opener of openingFigures(analysis)) {
    if (followed.has(opener)) continue;
    if (left-- === 0) break;
    const mentions = [opener, ...surelyAlike(analysis, opener)];
    const newest = latestOf(analysis, mentions);
    if (newest) mentions.push(...surelyAlike(analysis, newest));
    const same = newest && found.find((series) => isSameSeries(series, newest));
    if (same) same.mentions.push(...mentions);
    else if (newest) found.push({ newest, mentions });
    for (const mention of mentions) followed.add(mention);
  }
  return found
    .filter((series) => !series.newest.isVague && !found.some((other) => mayBePassed(series, other)))
    .map((series) => quantityOf(analysis, series))
    .filter(({ sources }) => sources >= 2)
    .sort((a, b) => b.sources - a.sources);
}

/** The most prominent first: those that are furthest from the end of their opening sentences. */
function* openingFigures({ collection }: Analysis): Generator<Mention> {
  const isPlain = (amount: Mention): boolean =>
    !amount.isFormer && !amount.isPart && !(amount.outcome && amount.isForecast) && !isMeasure(amount);
  for (let margin = OPENING_SENTENCES.toll; margin > 0; margin--) {
    for (const { lines } of collection.articles) {
      const [other, toll] = [lines[OPENING_SENTENCES.other - margin], lines[OPENING_SENTENCES.toll - margin]];
      if (other) yield* other.amounts.filter((each) => isPlain(each) && !each.outcome);
      if (toll?.words.some(({ outcome }) => outcome))
        yield* toll.amounts.filter((each) => isPlain(each) && each.outcome);
    }
  }
}

function surelyAlike({ historyOf }: Analysis, own: Mention): Mention[] {
  return historyOf(own).reports.flatMap(({ mention, chance }) => (chance >= MIN_CHANCE ? mention : []));
}

/** Two tolls that share a value are one toll, told in words too different for the model to join. */
function isSameSeries({ mentions }: Series, own: Mention): boolean {
  return mentions.some(
    (other) => other === own || (own.outcome && countAlike(own, other) && own.range[0] === other.range[0]),
  );
}

/** A later and higher toll may be this one's, though too little shows it. */
function mayBePassed({ newest: own }: Series, { newest: other }: Series): boolean {
  return (
    grows(own) &&
    countAlike(own, other) &&
    other.range[0] > own.range[1] &&
    daysBetween(own.line.article, other.line.article) > 0
  );
}

function quantityOf(analysis: Analysis, { newest, mentions }: Series): Quantity {
  const { historyOf } = analysis;
  const latest = [...new Set([newest, ...mentions])]
    .filter((mention) => mention === newest || (!mention.isVague && agree(mention, newest)))
    .slice(0, MAX_FOLLOWED)
    .filter((mention) => historyOf(mention).stale === 0);
  return {
    latest: latest.map((mention) => figureOf(analysis, mention)),
    sources: new Set(mentions.map(({ line }) => line.article.source)).size,
    hasChanged: mentions.some((mention) => !agree(mention, newest) && historyOf(mention).stale > 0),
    isToll: newest.outcome !== undefined,
  };
}

/** Of the values that stand, the latest. Among those of one time it is the one that most articles give. */
function latestOf({ historyOf }: Analysis, series: readonly Mention[]): Mention | undefined {
  const backing = (mention: Mention): number =>
    mention.isVague ? -1 : historyOf(mention).reports.filter(({ agrees }) => agrees).length;
  const byTime = (a: Mention, b: Mention): number => latestFirst(a.line.article, b.line.article);
  return series
    .toSorted(byTime)
    .slice(0, MAX_FOLLOWED)
    .filter((mention) => historyOf(mention).stale === 0 && historyOf(mention).passed === 0)
    .sort((a, b) => Number(a.isVague) - Number(b.isVague) || byTime(a, b) || backing(b) - backing(a))[0];
}
