import type { Features, Reading } from "@mas/experts";
import { type Lexicon, lookUp } from "./lexicon.js";
import { type Source, sourcesOf } from "./sources.js";
import { type Spread, spreadOf } from "./spread.js";
import { endOf, type Kind, keysOf, type Line, readTerms, type Terms } from "./terms.js";

/** All that can be counted without a model. */
export interface TermCounts {
  readonly terms: Terms;
  readonly sources: readonly Source[];
  readonly spread: Readonly<Record<Kind, Spread>>;
}

export function countTerms(reading: Reading): TermCounts {
  const terms = readTerms(reading.sentences);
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
  for (const [at, { lines }] of sources.entries()) {
    const opening = Math.max(...values[at].slice(0, 3)) / top;
    for (const [index, line] of lines.entries()) {
      const value = values[at][index] / top;
      for (let place = line.start, last = endOf(line, kind); place < last; place++) {
        const term = termAt[place];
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
    }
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
    ...lookUp(lexicon, keysOf(counts.terms, "words")),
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
        broken[pair] += Math.min(2, tokenAt[place + 1] - tokenAt[place]) / count[pair];
      }
    }
  }
  return broken;
}

/** Gives the features of a range of the pairs, by default all. `chances` are the word model's. */
export function describePairs(
  counts: TermCounts,
  lexicon: Lexicon,
  ofWords: Features,
  chances: Float32Array,
): (from?: number, to?: number) => Features {
  const { terms } = counts;
  const { count, stop, number, favour, commonness, capitalized } = ofWords;
  const context = { ...contextFeatures(counts, "pairs", chances), broken: brokenness(counts) };
  return (from = 0, to = terms.lefts.length) => {
    const inRange = (features: Features): Features =>
      Object.fromEntries(Object.entries(features).map(([name, values]) => [name, values.subarray(from, to)]));
    const spread = inRange(counts.spread.pairs);
    const [lefts, rights] = [terms.lefts.subarray(from, to), terms.rights.subarray(from, to)];
    const each = (value: (a: number, b: number, at: number) => number): Float32Array =>
      column(to - from, (at) => value(lefts[at], rights[at], at));
    const left = (values: Float32Array): Float32Array => picked(values, lefts);
    const right = (values: Float32Array): Float32Array => picked(values, rights);
    const given = (word: number, at: number): number => spread.count[at] / (count[word] + 1);
    return {
      ...spread,
      ...lookUp(lexicon, keysOf(terms, "pairs", from, to)),
      ...scale(counts, to - from),
      ...inRange(context),
      leftChance: left(chances),
      rightChance: right(chances),
      lesserChance: each((a, b) => Math.min(chances[a], chances[b])),
      jointChance: each((a, b) => chances[a] * chances[b]),
      fromLeft: each((a, _, at) => chances[a] * given(a, at)),
      fromRight: each((_, b, at) => chances[b] * given(b, at)),
      fromBoth: each((a, b, at) => chances[a] * chances[b] * Math.max(given(a, at), given(b, at))),
      leftShare: each((a, _, at) => given(a, at)),
      rightShare: each((_, b, at) => given(b, at)),
      leftStop: left(stop),
      rightStop: right(stop),
      stops: each((a, b) => stop[a] + stop[b]),
      numbers: each((a, b) => Math.max(number[a], number[b])),
      leftFavour: left(favour),
      rightFavour: right(favour),
      leftCommonness: left(commonness),
      rightCommonness: right(commonness),
      rightCapitalized: right(capitalized),
    };
  };
}
