import { type Ensemble, type Line, logistic, type Reading, rowScorer } from "@mas/experts";
import type { RawSentence } from "@mas/tree";
import type { Model } from "./model.js";
import { type Profile, profiler } from "./profile.js";
import { measurePair, PAIR_MEASURES } from "./retelling.js";
import { measureSequel, SEQUEL_MEASURES } from "./sequel.js";
import { topicOf } from "./topic.js";

/** A line in its place in a draft. */
export interface Sequel {
  /** In the order of `SEQUEL_MEASURES`. */
  readonly measures: Float32Array;
  /** The log-odds that an editor would print it here. */
  readonly fit: number;
}

/** Reads the sentences of one input as an editor would. It needs no parse, and works only when it is asked. */
export interface Picker {
  /** The sentences of each source, the most central source first. */
  articles(count: number): (readonly RawSentence[])[];
  profiles(lines: readonly Omit<Line, "words">[]): Profile[];
  after(told: readonly Profile[], line: Profile): Sequel;
}

const scorers = new WeakMap<Ensemble, ReturnType<typeof rowScorer>>();

function scorerOf(trees: Ensemble, names: readonly string[]): ReturnType<typeof rowScorer> {
  const scorer = scorers.get(trees) ?? rowScorer(trees, names);
  scorers.set(trees, scorer);
  return scorer;
}

export function createPicker(reading: Reading, model: Model): Picker {
  const topic = topicOf(reading);
  const [scorePair, scoreNext] = [
    scorerOf(model.retells, PAIR_MEASURES),
    scorerOf(model.next, SEQUEL_MEASURES),
  ];
  const compared = new Map<Profile, Map<Profile, number>>();
  const retells = (earlier: Profile, later: Profile): number => {
    let own = compared.get(earlier);
    if (!own) {
      own = new Map();
      compared.set(earlier, own);
    }
    const chance = own.get(later) ?? logistic(scorePair(measurePair(earlier, later)));
    own.set(later, chance);
    return chance;
  };
  return {
    articles: (count) => topic.central.slice(0, count).map((id) => topic.standingOf(id).sentences),
    profiles: profiler(topic, model),
    after(told, line) {
      const measures = measureSequel(line, told, retells);
      const { opener } = line.chances;
      return { measures, fit: told.length === 0 ? Math.log(opener / (1 - opener)) : scoreNext(measures) };
    },
  };
}
