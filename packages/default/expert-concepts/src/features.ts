import type { Features, Reading } from "@mas/experts";
import { type Lexicon, lookUp } from "./lexicon.js";
import { NO_PAIR } from "./numbering.js";
import { type Source, sourcesOf } from "./sources.js";
import { type Spread, spreadOf } from "./spread.js";
import { endOf, type Kind, keyOf, type Line, readTerms, type Terms } from "./terms.js";

/** All that can be counted without a model. */
export interface TermCounts {
  readonly terms: Terms;
  readonly sources: readonly Source[];
  readonly spread: Readonly<Record<Kind, Spread>>;
}

export function countTerms(reading: Reading): TermCounts {
  const terms = readTerms(reading);
  const sources = sourcesOf(reading, terms.lines);
  const spread = { words: spreadOf(terms, sources, "words"), pairs: spreadOf(terms, sources, "pairs") };
  return { terms, sources, spread };
}

function column(rows: number, value: (row: number) => number): Float32Array {
  const values = new Float32Array(rows);
  for (let row = 0; row < rows; row++) values[row] = value(row);
  return values;
}

function picked(values: Float32Array, positions: Int32Array): Float32Array {
  const found = new Float32Array(positions.length);
  for (let row = 0; row < positions.length; row++) found[row] = values[positions[row]];
  return found;
}

/** How good the sentences around each term are, given a worth for each word. */
function contextFeatures({ terms, sources, spread }: TermCounts, kind: Kind, worth: Float32Array): Features {
  const { count } = spread[kind];
  const [best, mean, near, bySource] = [0, 0, 0, 0].map(() => new Float32Array(count.length));
  const content = worth.map((value, word) => (terms.words[word].isStop ? 0 : value));
  const [wordAt, termAt] = [terms.termAt.words, terms.termAt[kind]];
  const lastLine = new Int32Array(content.length).fill(-1);
  const worthOf = ({ start, end }: Line): number => {
    let sum = 0;
    for (let place = start; place < end; place++) {
      const word = wordAt[place];
      if (lastLine[word] !== start) sum += content[word];
      lastLine[word] = start;
    }
    return sum / (end - start + 10);
  };
  const values = sources.map(({ lines }) => lines.map(worthOf));
  const top = values.flat().reduce((a, b) => Math.max(a, b), 1e-9);
  const reach = kind === "words" ? 1 : 2;
  const mass = new Float32Array(count.length);
  const note = (line: Line, value: number, opening: number): void => {
    for (let place = line.start, last = endOf(line, kind); place < last; place++) {
      const term = termAt[place];
      if (term === NO_PAIR) continue;
      best[term] = Math.max(best[term], value);
      mean[term] += value / count[term];
      mass[term] += (value * value) / sources.length;
      bySource[term] += opening / count[term];
      for (let step = 1; step <= 3; step++) {
        if (place - step >= line.start) near[term] += content[wordAt[place - step]] / count[term];
        if (place + reach + step <= line.end)
          near[term] += content[wordAt[place + reach + step - 1]] / count[term];
      }
    }
  };
  for (const [at, { lines }] of sources.entries()) {
    const opening = Math.max(...values[at].slice(0, 3)) / top;
    for (const [index, line] of lines.entries()) note(line, values[at][index] / top, opening);
  }
  return {
    bestSentence: best,
    meanSentence: mean,
    neighbours: near,
    sentenceMass: mass,
    sourceOpening: bySource,
  };
}

function scale({ sources }: TermCounts, rows: number): Features {
  const length = sources.reduce((sum, { lines }) => sum + lines.length, 0);
  return {
    allSources: new Float32Array(rows).fill(sources.length),
    allSentences: new Float32Array(rows).fill(length),
  };
}

export function wordFeatures(counts: TermCounts, lexicon: Lexicon): Features {
  const { words } = counts.terms;
  const spread = counts.spread.words;
  return {
    ...spread,
    ...lookUp(lexicon, words.length, (word) => words[word].stem),
    ...scale(counts, words.length),
    ...contextFeatures(counts, "words", spread.earliness),
    stop: column(words.length, (word) => Number(words[word].isStop)),
    number: column(words.length, (word) => (/^\d/.test(words[word].stem) ? words[word].stem.length : 0)),
    letters: column(words.length, (word) => words[word].stem.length),
  };
}

/** The mean distance between the tokens of each pair's words, up to 2. */
function brokenness({ terms: { termAt, tokenAt }, sources, spread }: TermCounts): Float32Array {
  const { count } = spread.pairs;
  const broken = new Float32Array(count.length);
  for (const { lines } of sources) {
    for (const { start, end } of lines) {
      for (let place = start; place < end - 1; place++) {
        const pair = termAt.pairs[place];
        if (pair !== NO_PAIR) broken[pair] += Math.min(2, tokenAt[place + 1] - tokenAt[place]) / count[pair];
      }
    }
  }
  return broken;
}

/** `chances` are the word model's. */
export function pairFeatures(
  counts: TermCounts,
  lexicon: Lexicon,
  { count, stop, number, favour, commonness, capitalized }: Features,
  chances: Float32Array,
): Features {
  const { terms } = counts;
  const { lefts, rights } = terms;
  const spread = counts.spread.pairs;
  const left = (values: Float32Array): Float32Array => picked(values, lefts);
  const right = (values: Float32Array): Float32Array => picked(values, rights);
  const each = (value: (pair: number) => number): Float32Array => column(lefts.length, value);
  const [leftChance, rightChance] = [left(chances), right(chances)];
  const ofLeft = (pair: number): number => spread.count[pair] / (count[lefts[pair]] + 1);
  const ofRight = (pair: number): number => spread.count[pair] / (count[rights[pair]] + 1);
  return {
    ...spread,
    // No pair is commoner than its words.
    ...lookUp(lexicon, lefts.length, (pair) =>
      commonness[lefts[pair]] > 0 && commonness[rights[pair]] > 0 ? keyOf(terms, "pairs", pair) : undefined,
    ),
    ...scale(counts, lefts.length),
    ...contextFeatures(counts, "pairs", chances),
    broken: brokenness(counts),
    leftChance,
    rightChance,
    lesserChance: each((at) => Math.min(leftChance[at], rightChance[at])),
    jointChance: each((at) => leftChance[at] * rightChance[at]),
    fromLeft: each((at) => leftChance[at] * ofLeft(at)),
    fromRight: each((at) => rightChance[at] * ofRight(at)),
    fromBoth: each((at) => leftChance[at] * rightChance[at] * Math.max(ofLeft(at), ofRight(at))),
    leftShare: each(ofLeft),
    rightShare: each(ofRight),
    leftStop: left(stop),
    rightStop: right(stop),
    stops: each((at) => stop[lefts[at]] + stop[rights[at]]),
    numbers: each((at) => Math.max(number[lefts[at]], number[rights[at]])),
    leftFavour: left(favour),
    rightFavour: right(favour),
    leftCommonness: left(commonness),
    rightCommonness: right(commonness),
    rightCapitalized: right(capitalized),
  };
}
