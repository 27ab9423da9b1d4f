// The weights that set the network's verdicts beside the rest of the evidence. The network has not seen these labels.

import { splitSentences } from "../../packages/base/parser/src/index.js";
import { type Document, seededRandom } from "../../packages/base/tree/src/index.js";
import { type Analysis, analyse } from "../../packages/evidence/facts/src/analysis.js";
import type { Compare } from "../../packages/evidence/facts/src/entailment/compare.js";
import { facts } from "../../packages/evidence/facts/src/facts.js";
import type { Mention } from "../../packages/evidence/facts/src/figures/kinds.js";
import { mentionsIn } from "../../packages/evidence/facts/src/figures/kinds.js";
import { describeRivals } from "../../packages/evidence/facts/src/figures/rivals.js";
import { sideOf } from "../../packages/evidence/facts/src/figures/same-quantity.js";
import type { Model } from "../../packages/evidence/facts/src/model.js";
import type { Line } from "../../packages/evidence/facts/src/reading/collection.js";
import { statementOf } from "../../packages/evidence/facts/src/reading/statement.js";
import { daysBetween } from "../../packages/evidence/facts/src/reading/time.js";
import { logOdds, type Row, type Weights } from "../../packages/evidence/facts/src/scoring.js";
import { predicateOf } from "../../packages/evidence/facts/src/statements/predicate.js";
import {
  describeSupport,
  describeVerdict,
  mainClaimOf,
} from "../../packages/evidence/facts/src/statements/support.js";
import { rememberingParser } from "../data/remembering-parser.js";
import { inventedPair } from "./made-figures.js";
import { linesOf, pick } from "./pairs.js";
import type { Stories } from "./real-pairs.js";

export interface Example {
  readonly story: string;
  readonly row: Row;
  readonly holds: boolean;
}

const INVENTED = 500;
const [STEPS, RATE, RIDGE] = [3000, 0.3, 1];

function analysisOf(documents: readonly Document[], compare: Compare): Analysis {
  const reading = { documents, sentences: splitSentences(documents), query: [], known: [], words: 100 };
  return analyse(reading, facts.model as Model, { compare, support: {}, rivals: {} });
}

/** Each line of the file is a story, two places in it, and a mark. */
async function labelled(
  name: string,
  stories: Stories,
  compare: Compare,
  describe: (analysis: Analysis, lines: Line[], offsets: number[]) => Promise<Row | undefined>,
): Promise<Example[]> {
  const examples: Example[] = [];
  let last: { story: string; analysis: Analysis } | undefined;
  for (const text of linesOf(name)) {
    const [story, first, second, mark] = text.split("\t");
    if (last?.story !== story) last = { story, analysis: analysisOf(stories.get(story) ?? [], compare) };
    const { analysis } = last;
    const places = [first, second].map((place) => place.split(" "));
    const lines = places.flatMap(
      ([id, offset]) =>
        analysis.collection.lines.find(
          ({ sentence }) => sentence.document === id && sentence.end > +offset,
        ) ?? [],
    );
    const row =
      lines.length === 2 &&
      (await describe(
        analysis,
        lines,
        places.map(([, offset]) => +offset),
      ));
    if (row) examples.push({ story, row, holds: mark === "1" });
  }
  return examples;
}

export function supportExamples(stories: Stories, compare: Compare): Promise<Example[]> {
  const parser = rememberingParser();
  return labelled("support.tsv", stories, compare, async (analysis, lines) => {
    const [other, own] = lines.map((line) => statementOf(line));
    const [parsed] = await parser.parse([own.line.sentence]);
    const predicate = predicateOf(parsed);
    return {
      ...describeVerdict(compare(other, own), compare(other, mainClaimOf(own, predicate)).tells),
      ...describeSupport(analysis, own, other, predicate),
    };
  });
}

function rivalRow(analysis: Analysis, mentions: readonly Mention[]): Row | undefined {
  // Parts are never rivals, so they would teach nothing.
  if (mentions.length < 2 || mentions.some(({ amount }) => amount.isPart || amount.isFormer))
    return undefined;
  const [earlier, later] = mentions.toSorted((a, b) => daysBetween(b.line.article, a.line.article));
  return {
    ...describeRivals(analysis, earlier, later),
    judged: logOdds(analysis.entailment.compare(sideOf(earlier), sideOf(later)).sameQuantity),
  };
}

export function rivalExamples(stories: Stories, compare: Compare): Promise<Example[]> {
  const mentionAt = (line: Line, offset: number): Mention[] =>
    mentionsIn(line).filter(({ amount }) => line.sentence.tokens[amount.start].start === offset);
  return labelled("rivals.tsv", stories, compare, async (analysis, lines, offsets) =>
    rivalRow(
      analysis,
      lines.flatMap((line, at) => mentionAt(line, offsets[at])),
    ),
  );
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
    const row = rivalRow(
      analysis,
      analysis.collection.articles.flatMap(({ lines }, at) =>
        lines
          .flatMap(mentionsIn)
          .filter(({ amount }) => [1, 1e6].includes(amount.range[0] / +values[at]))
          .slice(0, 1),
      ),
    );
    return row ? [{ story: "invented", row, holds: marks.sameQuantity === 1 }] : [];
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
