import {
  type Ensemble,
  type Line,
  logistic,
  perObject,
  type Reading,
  remembered,
  rowScorer,
} from "@mas/experts";
import type { RawSentence } from "@mas/tree";
import type { Model } from "./model.js";
import { type Profile, profiler } from "./profile.js";
import { measurePair, PAIR_MEASURES } from "./retelling.js";
import { type Overlap, SEQUEL_MEASURES, type Sequel, sequelOf } from "./sequel.js";
import { topicOf } from "./topic.js";

/** Reads the sentences of one input as an editor would. It needs no parse, and works only when it is asked. */
export interface Picker {
  /** The sentences of each source, the most central source first. */
  articles(count: number): (readonly RawSentence[])[];
  profiles(lines: readonly Omit<Line, "words">[]): Profile[];
  after(told: readonly Profile[], line: Profile): Sequel;
}

const pairScorerOf = perObject((trees: Ensemble) => rowScorer(trees, PAIR_MEASURES));
const nextScorerOf = perObject((trees: Ensemble) => rowScorer(trees, SEQUEL_MEASURES));

export function createPicker(reading: Reading, model: Model): Picker {
  const topic = topicOf(reading);
  const scorePair = pairScorerOf(model.retells);
  const scoreNext = nextScorerOf(model.next);
  const overlapWith = remembered((line: Profile) =>
    remembered(
      (earlier: Profile): Overlap => ({
        retells: logistic(scorePair(measurePair(earlier, line))),
        places: line.stems.map((stem) => earlier.stems.indexOf(stem)),
      }),
    ),
  );
  return {
    articles: (count) => topic.central.slice(0, count).map((id) => topic.standingOf(id).sentences),
    profiles: profiler(topic, model),
    after(told, line) {
      const { opener } = line.chances;
      const fitOf = told.length === 0 ? () => Math.log(opener / (1 - opener)) : scoreNext;
      return sequelOf(line, told, told.map(overlapWith(line)), fitOf);
    },
  };
}
