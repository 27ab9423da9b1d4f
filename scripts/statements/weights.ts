// The weights that set the network's verdicts beside the rest of the evidence. The network has not seen these labels.

import { type Document, seededRandom } from "../../packages/base/tree/src/index.js";
import { type Analysis, analyse } from "../../packages/evidence/facts/src/analysis.js";
import type { Compare } from "../../packages/evidence/facts/src/entailment/compare.js";
import { facts } from "../../packages/evidence/facts/src/facts.js";
import { describeRivals } from "../../packages/evidence/facts/src/figures/rivals.js";
import { sideOf } from "../../packages/evidence/facts/src/figures/same-quantity.js";
import type { Model } from "../../packages/evidence/facts/src/model.js";
import type { Line, Mention } from "../../packages/evidence/facts/src/reading/collection.js";
import { statementOf } from "../../packages/evidence/facts/src/reading/statement.js";
import { daysBetween } from "../../packages/evidence/facts/src/reading/time.js";
import { logOdds, type Row, type Weights } from "../../packages/evidence/facts/src/scoring.js";
import { predicateOf } from "../../packages/evidence/facts/src/statements/predicate.js";
import {
  describeSupport,
  describeVerdict,
  mainClaimOf,
} from "../../packages/evidence/facts/src/statements/support.js";
import { remembered } from "../../packages/running/experts/src/index.js";
import { rememberingParser } from "../data/remembering-parser.js";
import { inventedPair } from "./made-figures.js";
import { linesOf, pick } from "./pairs.js";
import { readingOf, type Stories } from "./real-pairs.js";

export interface Example {
  readonly row: Row;
  readonly holds: boolean;
}

interface Labelled {
  readonly analysis: Analysis;
  readonly places: readonly { line: Line; offset: number }[];
  readonly holds: boolean;
}

const INVENTED = 500;
const [STEPS, RATE, RIDGE] = [3000, 0.3, 1];

function analysisOf(documents: readonly Document[], compare: Compare): Analysis {
  return analyse(readingOf(documents), facts.model as Model, { compare, support: {}, rivals: {} });
}

/** Each line of the file is a story, two places in it, and a mark. A place is a document and an offset. */
function* labelled(name: string, stories: Stories, compare: Compare): Generator<Labelled> {
  const analysisOfStory = remembered((story: string) => analysisOf(stories.get(story) ?? [], compare));
  for (const text of linesOf(name)) {
    const [story, first, second, mark] = text.split("\t");
    const analysis = analysisOfStory(story);
    const places = [first, second].flatMap((place) => {
      const [id, offset] = place.split(" ");
      const line = analysis.collection.lines.find(
        ({ sentence }) => sentence.document === id && sentence.end > +offset,
      );
      return line ? { line, offset: +offset } : [];
    });
    if (places.length === 2) yield { analysis, places, holds: mark === "1" };
  }
}

export async function supportExamples(stories: Stories, compare: Compare): Promise<Example[]> {
  const [parser, examples] = [rememberingParser(), [] as Example[]];
  for (const { analysis, places, holds } of labelled("support.tsv", stories, compare)) {
    const [other, own] = places.map(({ line }) => statementOf(line));
    const predicate = predicateOf((await parser.parse([own.line.sentence]))[0]);
    const verdict = describeVerdict(compare(other, own), compare(other, mainClaimOf(own, predicate)).tells);
    examples.push({ row: { ...verdict, ...describeSupport(analysis, own, other, predicate) }, holds });
  }
  return examples;
}

function rivalExample(analysis: Analysis, mentions: readonly Mention[], holds: boolean): Example[] {
  // Parts are never rivals, so they would teach nothing.
  if (mentions.length < 2 || mentions.some(({ isPart, isFormer }) => isPart || isFormer)) return [];
  const [earlier, later] = mentions.toSorted((a, b) => daysBetween(b.line.article, a.line.article));
  const judged = logOdds(analysis.entailment.compare(sideOf(earlier), sideOf(later)).sameQuantity);
  return [{ row: { ...describeRivals(analysis, earlier, later), judged }, holds }];
}

export function rivalExamples(stories: Stories, compare: Compare): Example[] {
  return [...labelled("rivals.tsv", stories, compare)].flatMap(({ analysis, places, holds }) => {
    const mentions = places.flatMap(({ line, offset }) =>
      line.amounts.filter(({ start }) => line.sentence.tokens[start].start === offset),
    );
    return rivalExample(analysis, mentions, holds);
  });
}

/** Short, plain reports, of which real stories have few. */
export function inventedExamples(compare: Compare): Example[] {
  const random = seededRandom(3);
  return Array.from({ length: INVENTED }).flatMap(() => {
    const [days, first] = [pick([0, 0, 0, 1, 2, 5, 20, 40], random), Math.round(13 * 40 ** random())];
    const factor = random() < 0.25 ? 0.6 + 0.3 * random() : 1.1 * (days > 0 ? 10 : 2.5) ** (random() ** 2);
    const values = [`${first}`, `${Math.round(first * factor)}`] as const;
    const { premise, hypothesis, marks } = inventedPair(values, random);
    const documents = [premise, hypothesis].map((tokens, at) => ({
      id: `${at}`,
      text: tokens.join(" "),
      date: new Date(Date.UTC(2020, 0, 1 + at * days)).toISOString().slice(0, 10),
    }));
    const analysis = analysisOf(documents, compare);
    const mentions = analysis.collection.articles.flatMap(({ lines }, at) => {
      const amounts = lines.flatMap((line) => line.amounts);
      return amounts.find(({ range }) => [1, 1e6].includes(range[0] / +values[at])) ?? [];
    });
    return rivalExample(analysis, mentions, marks.sameQuantity === 1);
  });
}

/** Logistic regression with a ridge, by AdaGrad. */
export function fitWeights(examples: readonly Example[]): Weights {
  const names = ["bias", ...Object.keys(examples[0].row)];
  const columns = names.map((name) => Float64Array.from(examples, ({ row }) => +(row[name] ?? 1)));
  const [weights, squares] = [0, 1e-6].map((start) => new Float64Array(names.length).fill(start));
  const errors = new Float64Array(examples.length);
  for (let step = 0; step < STEPS; step++) {
    for (let at = 0; at < errors.length; at++) {
      let sum = 0;
      for (let column = 0; column < names.length; column++) sum += weights[column] * columns[column][at];
      errors[at] = 1 / (1 + Math.exp(-sum)) - +examples[at].holds;
    }
    columns.forEach((values, column) => {
      let slope = column === 0 ? 0 : RIDGE * weights[column];
      for (let at = 0; at < errors.length; at++) slope += errors[at] * values[at];
      squares[column] += slope ** 2;
      weights[column] -= (RATE * slope) / Math.sqrt(squares[column]);
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at].toFixed(3))]));
}
