import { sumOf } from "@mas/experts";
import { NO_PAIR } from "./numbering.js";
import type { Source } from "./sources.js";
import {
  CAPITALIZED,
  countOf,
  endOf,
  type Kind,
  keyOf,
  keysIn,
  type Line,
  QUOTED,
  type Terms,
} from "./terms.js";

/** These are means over a term's occurrences. */
const AVERAGED = [
  "depth",
  "quoted",
  "attributed",
  "capitalized",
  "intoSentence",
  "sentenceLength",
  "recency",
] as const;
const NAMES = [
  "count",
  "sources",
  "sourceShare",
  "rate",
  "inFirst",
  "inOpening",
  "earliness",
  "earliest",
  "repeated",
  ...AVERAGED,
] as const;

export type Spread = Record<(typeof NAMES)[number] | "titled", Float32Array>;

function columns<Name extends string>(names: readonly Name[], rows: number): Record<Name, Float32Array> {
  return Object.fromEntries(names.map((name) => [name, new Float32Array(rows)])) as Record<
    Name,
    Float32Array
  >;
}

/** For each date, from 0 to 1: the middle of its ranks among the sources' dates. */
function recenciesOf(sources: readonly Source[]): Map<string, number> {
  const dates = sources.flatMap(({ document }) => document.date ?? []).sort();
  const recencies = new Map<string, number>();
  let first = 0;
  for (const [last, date] of dates.entries()) {
    if (date === dates[last + 1]) continue;
    recencies.set(date, (first + last + 1) / (2 * dates.length));
    first = last + 1;
  }
  return recencies;
}

/** Where and how often each term occurs in the sources. */
export function spreadOf(terms: Terms, sources: readonly Source[], kind: Kind): Spread {
  const rows = countOf(terms, kind);
  const spread = columns([...NAMES, "titled"], rows);
  const { count, rate, depth, quoted, attributed, capitalized, intoSentence, sentenceLength, earliest } =
    spread;
  const [termAt, traitsAt] = [terms.termAt[kind], terms.traitsAt];
  const lastSource = new Int32Array(rows).fill(-1);
  const isRepeated = new Uint8Array(rows);
  const share = 1 / sources.length;
  const recencies = recenciesOf(sources);
  const note = (line: Line, at: number, length: number, recency: number): void => {
    const {
      start,
      end,
      sentence: { index },
    } = line;
    const { lines } = sources[at];
    for (let place = start, last = endOf(line, kind); place < last; place++) {
      const term = termAt[place];
      if (term === NO_PAIR) continue;
      count[term]++;
      rate[term] += (100 * share) / length;
      depth[term] += Math.min(1, index / lines.length);
      if (traitsAt[place] & QUOTED) quoted[term]++;
      if (line.isAttributed) attributed[term]++;
      if (place === start) capitalized[term] += 0.5;
      else if (traitsAt[place] & CAPITALIZED) capitalized[term]++;
      intoSentence[term] += (place - start) / (end - start);
      sentenceLength[term] += end - start;
      spread.recency[term] += recency;
      earliest[term] = Math.max(earliest[term], 1 / (1 + index));
      if (lastSource[term] === at) {
        if (!isRepeated[term]) spread.repeated[term] += share;
        isRepeated[term] = 1;
        continue;
      }
      lastSource[term] = at;
      isRepeated[term] = 0;
      spread.sources[term]++;
      spread.sourceShare[term] += share;
      spread.earliness[term] += share / Math.sqrt(1 + index);
      if (index === 0) spread.inFirst[term] += share;
      if (index < 3) spread.inOpening[term] += share;
    }
  };
  for (const [at, { lines, document }] of sources.entries()) {
    const length = sumOf(lines, ({ start, end }) => end - start);
    const recency = document.date ? (recencies.get(document.date) as number) : 0.5;
    for (const line of lines) note(line, at, length, recency);
  }
  for (const name of AVERAGED) divide(spread[name], count);
  const titles = sources.flatMap(({ document }) => document.title ?? []);
  const titled = new Map<string, number>();
  for (const title of titles) for (const key of keysIn(title)) titled.set(key, (titled.get(key) ?? 0) + 1);
  if (titles.length === 0) spread.titled.fill(-1);
  const mayBeTitled = terms.words.map(({ stem }) => titled.has(stem));
  for (let term = 0; term < rows; term++)
    if (mayBeTitled[kind === "words" ? term : terms.lefts[term]])
      spread.titled[term] = (titled.get(keyOf(terms, kind, term)) ?? 0) / titles.length;
  return spread;
}

function divide(sums: Float32Array, counts: Float32Array): void {
  for (let term = 0; term < sums.length; term++) sums[term] /= counts[term] || 1;
}
