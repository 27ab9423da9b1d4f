import {
  type Classifier,
  type Compression,
  checkAnyLinearModel,
  checkClassifier,
  classify,
  type Description,
  type Examples,
  type LabelledCluster,
  type LabelledDescription,
  type LinearModel,
  linearScore,
  type PackedLinearModel,
  packLinearModel,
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
  readonly needed: LinearModel | PackedLinearModel;
  /** The chance that a gap makes the sentence say what its source does not. */
  readonly misleads: Classifier;
  /** A gap is refused above this chance. */
  readonly limit: number;
}

/** A gap with its evidence. The models read it only once they are asked, since its findings often settle the matter. */
export class JudgedGap {
  readonly gap: Gap;
  readonly findings: readonly Finding[];
  readonly #model: Model;
  #description: Description | undefined;
  #risk: number | undefined;

  constructor(gap: Gap, model: Model) {
    this.gap = gap;
    this.findings = findingsOf(gap);
    this.#model = model;
  }

  get description(): Description {
    this.#description ??= descriptionOf(this.gap, this.findings, this.#model.needed);
    return this.#description;
  }

  /** The chance that it misleads. It is 1 after a sure finding. */
  get risk(): number {
    this.#risk ??= this.findings[0]?.isSure ? 1 : classify(this.#model.misleads, [this.description])[0];
    return this.#risk;
  }

  get misleads(): boolean {
    return this.risk > this.#model.limit;
  }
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
    needed: checkAnyLinearModel(needed),
    misleads: checkClassifier(misleads, GAP_MEASURES),
    limit,
  };
}

function descriptionOf(gap: Gap, findings: readonly Finding[], needed: Model["needed"]): Description {
  return describeGap(
    gap,
    findings,
    gap.dropped.map((at) => linearScore(needed, phraseCues(gap.sentence, at))),
  );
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

function learnNeeds(lines: readonly Line[]): PackedLinearModel {
  const rows = lines.flatMap(({ sentence, keeps, group }) =>
    linksOf(sentence).flatMap(({ governor, role }, word) =>
      governor >= 0 && keeps(governor) && role !== "punctuation"
        ? [{ cues: phraseCues(sentence, word), group, target: Number(keeps(word)) }]
        : [],
    ),
  );
  const { bias, weights } = trainLogistic(rows);
  const heavy = Object.entries(weights).filter(([, weight]) => Math.abs(weight) >= MIN_NEED);
  return packLinearModel({ bias, weights: Object.fromEntries(heavy) });
}

/** The gaps of the clusters' lines, and a false splice of some of their sentences. */
function examplesIn(clusters: readonly LabelledCluster[], needed: PackedLinearModel): LabelledDescription[] {
  const random = seededRandom(1);
  const rowsOf = (gaps: readonly Gap[], group: string, isFalse: boolean): LabelledDescription[] =>
    gaps.map((gap) => ({ ...descriptionOf(gap, findingsOf(gap), needed), group, target: Number(isFalse) }));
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
  const needsIn = (clusters: readonly LabelledCluster[]): PackedLinearModel =>
    learnNeeds([...clusters.flatMap(editorLinesOf), ...compressed]);
  const halves = [0, 1].map((half) => labelled.filter((_, at) => at % 2 === half));
  // In use, `needed` scores phrases that it has not seen. So each half of the data is scored by a model of the other
  // half.
  const rows = halves.flatMap((clusters, half) => examplesIn(clusters, needsIn(halves[1 - half])));
  const model = {
    needed: needsIn(labelled),
    misleads: trainClassifier(rows, "sound and false cuts"),
    limit: 1,
  };
  const risks = labelled
    .flatMap(editorLinesOf)
    .map(({ sentence, keeps }) =>
      Math.max(0, ...gapsOf(sentence, keeps).map((gap) => new JudgedGap(gap, model).risk)),
    )
    .sort((a, b) => a - b);
  const reached = risks[Math.floor(PASSING_SHARE * risks.length)] ?? MAX_LIMIT;
  const limit = Number(Math.min(MAX_LIMIT, Math.max(MIN_LIMIT, reached)).toFixed(3));
  return {
    model: { ...model, limit },
    scores: { gaps: new Set(rows).size, falseGaps: new Set(rows.filter(({ target }) => target === 1)).size },
  };
}
