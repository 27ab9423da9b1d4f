import {
  type Classifier,
  type Compression,
  checkClassifier,
  checkLinearModel,
  classify,
  type Description,
  type Examples,
  type LabelledCluster,
  type LabelledDescription,
  type LinearModel,
  linearScore,
  type Trained,
  trainClassifier,
  trainLogistic,
} from "@mas/experts";
import { type Sentence, seededRandom } from "@mas/tree";
import { describeGap, GAP_MEASURES, phraseCues } from "./describe.js";
import { type Gap, gapsOf } from "./gaps.js";
import { linksOf } from "./links.js";
import { type Finding, findingsOf } from "./losses.js";
import { randomSplice } from "./splices.js";

export interface Model {
  /** The log-odds that an editor keeps a phrase whose governor stays. */
  readonly needed: LinearModel;
  /** The chance that a gap makes the sentence say what its source does not. */
  readonly misleads: Classifier;
  /** A gap is refused above this chance. */
  readonly limit: number;
}

export interface JudgedGap {
  readonly gap: Gap;
  readonly findings: readonly Finding[];
  readonly description: Description;
  /** The chance that it misleads. It is 1 after a sure finding. */
  readonly risk: number;
}

/** The limit is set so that this share of the editor's lines pass. */
const PASSING_SHARE = 0.895;
/** With few lines to learn from, the limit must not go so far that nothing new passes, or everything does. */
const [MIN_LIMIT, MAX_LIMIT] = [0.05, 0.5];
/** A false splice is tried on this share of the sentences. */
const SPLICED_SHARE = 0.15;
/** A labelled cut counts as this many of the editor's, since there are far fewer. */
const LABEL_WEIGHT = 3;
/** Lighter cues would double the size of the file and change little. */
const MIN_NEED = 0.06;

export function checkModel(data: unknown): Model {
  const { needed, misleads, limit } = data as Record<keyof Model, unknown>;
  if (typeof limit !== "number") throw new TypeError("It has no limit.");
  return {
    needed: checkLinearModel(needed),
    misleads: checkClassifier(misleads, GAP_MEASURES),
    limit,
  };
}

function describeAll(gaps: readonly Gap[], needed: LinearModel): Omit<JudgedGap, "risk">[] {
  return gaps.map((gap) => {
    const findings = findingsOf(gap);
    const needs = gap.dropped.map((at) => linearScore(needed, phraseCues(gap.sentence, at)));
    return { gap, findings, description: describeGap(gap, findings, needs) };
  });
}

export function judgeGaps(gaps: readonly Gap[], { needed, misleads }: Omit<Model, "limit">): JudgedGap[] {
  const described = describeAll(gaps, needed);
  const risks = classify(
    misleads,
    described.map(({ description }) => description),
  );
  return described.map((each, at) => ({ ...each, risk: each.findings[0]?.isSure ? 1 : risks[at] }));
}

interface Line {
  readonly sentence: Sentence;
  readonly keeps: (token: number) => boolean;
  readonly isFalse: boolean;
  readonly group: string;
}

function lineOf({ source, kept }: Compression, group: string): Line {
  return { sentence: source, keeps: (at) => kept[at], isFalse: false, group };
}

function editorLinesOf({ id, briefing }: LabelledCluster): Line[] {
  return briefing.map((line) => lineOf(line, id));
}

function labelledLinesOf({ id, sentences, cuts = [] }: LabelledCluster): Line[] {
  return cuts.map(({ sentence, dropped, mark }) => ({
    sentence: sentences[sentence],
    keeps: (at) => !dropped.includes(at),
    isFalse: mark === "unfaithful" || mark === "ungrammatical",
    group: id,
  }));
}

function learnNeeds(lines: readonly Line[]): LinearModel {
  const rows = lines.flatMap(({ sentence, keeps, group }) =>
    linksOf(sentence).flatMap(({ governor, role }, word) =>
      governor >= 0 && keeps(governor) && role !== "punctuation"
        ? [{ cues: phraseCues(sentence, word), group, target: Number(keeps(word)) }]
        : [],
    ),
  );
  const { bias, weights } = trainLogistic(rows);
  return {
    bias,
    weights: Object.fromEntries(Object.entries(weights).filter(([, weight]) => Math.abs(weight) >= MIN_NEED)),
  };
}

/** The gaps of the clusters' lines, and a false splice of some of their sentences. */
function examplesIn(clusters: readonly LabelledCluster[], needed: LinearModel): LabelledDescription[] {
  const random = seededRandom(1);
  const rowsOf = (gaps: readonly Gap[], group: string, isFalse: boolean): LabelledDescription[] =>
    describeAll(gaps, needed).map(({ description }) => ({ ...description, group, target: Number(isFalse) }));
  const edited = clusters.flatMap(editorLinesOf).flatMap(({ sentence, keeps, group }) => {
    const splice = random() < SPLICED_SHARE ? randomSplice(sentence, random) : undefined;
    return [...rowsOf(gapsOf(sentence, keeps), group, false), ...rowsOf(splice ? [splice] : [], group, true)];
  });
  const labelled = clusters.flatMap(labelledLinesOf).flatMap(({ sentence, keeps, isFalse, group }) => {
    const gaps = gapsOf(sentence, keeps);
    // A false line with several gaps is skipped, since its label does not say which gap is at fault.
    return isFalse && gaps.length > 1 ? [] : rowsOf(gaps, group, isFalse);
  });
  return [...edited, ...labelled.flatMap((row) => Array<LabelledDescription>(LABEL_WEIGHT).fill(row))];
}

/** Learns from the editor's lines, which are sound, and from labelled cuts. Compressions only show what people keep. */
export function train({ labelled = [], compressions }: Examples): Trained<Model> {
  const compressed = compressions.map((each, at) => lineOf(each, `compression ${at}`));
  const needsIn = (clusters: readonly LabelledCluster[]): LinearModel =>
    learnNeeds([...clusters.flatMap(editorLinesOf), ...compressed]);
  const halves = [0, 1].map((half) => labelled.filter((_, at) => at % 2 === half));
  // In use, `needed` scores phrases that it has not seen. So each half of the data is scored by a model of the other
  // half.
  const rows = halves.flatMap((clusters, half) => examplesIn(clusters, needsIn(halves[1 - half])));
  const model = { needed: needsIn(labelled), misleads: trainClassifier(rows, "sound and false cuts") };
  const risks = labelled
    .flatMap(editorLinesOf)
    .map(({ sentence, keeps }) =>
      Math.max(0, ...judgeGaps(gapsOf(sentence, keeps), model).map(({ risk }) => risk)),
    )
    .sort((a, b) => a - b);
  const reached = risks[Math.floor(PASSING_SHARE * risks.length)] ?? MAX_LIMIT;
  const limit = Number(Math.min(MAX_LIMIT, Math.max(MIN_LIMIT, reached)).toFixed(3));
  return {
    model: { ...model, limit },
    scores: { gaps: new Set(rows).size, falseGaps: new Set(rows.filter(({ target }) => target === 1)).size },
  };
}
