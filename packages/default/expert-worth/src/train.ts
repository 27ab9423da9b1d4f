import {
  boost,
  type Classifier,
  type EditedCluster,
  type Ensemble,
  type Examples,
  type LabelledDescription,
  type Trained,
  trainClassifier,
} from "@mas/experts";
import { type RawSentence, seededRandom } from "@mas/tree";
import { describe } from "./alone.js";
import type { Model } from "./model.js";
import { createPicker, type Picker } from "./picker.js";
import type { Chances, Profile } from "./profile.js";
import { measurePair, PAIR_MEASURES } from "./retelling.js";
import { SEQUEL_MEASURES } from "./sequel.js";
import { topicOf } from "./topic.js";
import { contentWords } from "./words.js";

/** The credit for a sentence that could have taken a line's place, and for one that the editor prints later. */
const CREDITS = { alternative: 0.7, later: 0.4 };
/** The share that is kept of the rows for sentences that the editor passed over. */
const KEPT_MISSES = 0.25;
const ROUNDS = { retells: 50, next: 120 };
const NO_TREES: Ensemble = { bias: 0, trees: [] };

interface Row {
  readonly measures: readonly number[];
  readonly target: number;
  readonly weight: number;
}

type EditorsLine = EditedCluster["briefing"][number];

function creditFor(sentence: RawSentence, lines: readonly EditorsLine[]): number {
  if (lines.some((line) => line.sentence === sentence)) return 1;
  return lines.some(({ alternatives }) => alternatives.includes(sentence)) ? CREDITS.alternative : 0;
}

function sentenceRows(cluster: EditedCluster): Record<keyof Chances, LabelledDescription[]> {
  const { offered, briefing, labels, id: group } = cluster;
  const topic = topicOf(cluster);
  const described = offered.map((sentence) => describe(sentence, contentWords({ sentence }, topic), topic));
  const rows = (targetOf: (sentence: RawSentence) => number | boolean | undefined): LabelledDescription[] =>
    offered.flatMap((sentence, at) => {
      const target = targetOf(sentence);
      return target === undefined ? [] : [{ ...described[at], group, target: +target }];
    });
  const hasBriefing = briefing.length > 0 || undefined;
  return {
    opener: rows((sentence) => hasBriefing && creditFor(sentence, briefing.slice(0, 1))),
    printed: rows((sentence) => hasBriefing && creditFor(sentence, briefing)),
    dangles: rows(({ id }) => labels.get(id)?.dangles),
    trivia: rows(({ id }) => (labels.has(id) ? labels.get(id)?.grade === 0 : undefined)),
  };
}

/** A line and the sentences that could take its place tell one fact. It and those of another line do not. */
function pairRows({ briefing }: EditedCluster, picker: Picker): Row[] {
  const lines = picker.profiles(briefing);
  return briefing.flatMap(({ sentence, alternatives }, at) =>
    picker.profiles([sentence, ...alternatives].map((each) => ({ sentence: each }))).flatMap((whole) =>
      lines.flatMap((line, other) => {
        const { sentence: own, alternatives: others } = briefing[other];
        if (own === whole.sentence || (other !== at && others.includes(whole.sentence))) return [];
        return [{ measures: measurePair(line, whole), target: +(other === at), weight: 1 }];
      }),
    ),
  );
}

function sequelRows({ briefing, offered }: EditedCluster, picker: Picker, random: () => number): Row[] {
  const lines = picker.profiles(briefing);
  const candidates = picker.profiles(offered.map((sentence) => ({ sentence })));
  const rowsAfter = (told: readonly Profile[]): Row[] =>
    candidates.flatMap((candidate) => {
      const { sentence } = candidate;
      if (told.some((line) => line.sentence === sentence)) return [];
      const [next, ...later] = briefing.slice(told.length);
      const target = Math.max(creditFor(sentence, [next]), CREDITS.later * creditFor(sentence, later));
      if (target === 0 && random() > KEPT_MISSES) return [];
      return [
        {
          measures: picker.after(told, candidate).measures,
          target,
          weight: target === 0 ? 1 / KEPT_MISSES : 1,
        },
      ];
    });
  return lines.slice(1).flatMap((_, at) => rowsAfter(lines.slice(0, at + 1)));
}

function boostRows(rows: readonly Row[], names: readonly string[], rounds: number): Ensemble {
  const column = (measure: (row: Row) => number): Float32Array => Float32Array.from(rows, measure);
  const features = Object.fromEntries(
    names.map((name, at) => [name, column(({ measures }) => measures[at])]),
  );
  const table = {
    features,
    targets: column(({ target }) => target),
    weights: column(({ weight }) => weight),
  };
  return rows.length === 0 ? NO_TREES : boost(table, rounds, { learningRate: 0.2 });
}

export function train({ edited = [] }: Examples): Trained<Model> {
  const rows = edited.map(sentenceRows);
  const learn = (name: keyof Chances, from = rows): Classifier =>
    trainClassifier(
      from.flatMap((each) => each[name]),
      "labelled sentences",
    );
  const alone = {
    opener: learn("opener"),
    printed: learn("printed"),
    dangles: learn("dangles"),
    trivia: learn("trivia"),
  };
  // The later models must see chances as they are on new text, so each half's come from the other half.
  const halves = [0, 1].map((half) => {
    const others = rows.filter((_, at) => at % 2 !== half || rows.length === 1);
    return { ...alone, opener: learn("opener", others), printed: learn("printed", others) };
  });
  const pickerFor = (at: number, retells: Ensemble): Picker =>
    createPicker(edited[at], { ...halves[at % 2], retells, next: NO_TREES });
  const pairs = edited.flatMap((cluster, at) => pairRows(cluster, pickerFor(at, NO_TREES)));
  const retells = boostRows(pairs, PAIR_MEASURES, ROUNDS.retells);
  const random = seededRandom(1);
  const sequels = edited.flatMap((cluster, at) => sequelRows(cluster, pickerFor(at, retells), random));
  return {
    model: { ...alone, retells, next: boostRows(sequels, SEQUEL_MEASURES, ROUNDS.next) },
    scores: { clusters: edited.length, pairs: pairs.length, sequels: sequels.length },
  };
}
