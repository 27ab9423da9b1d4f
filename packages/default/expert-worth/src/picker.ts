import { type Ensemble, type Line, logistic, type Reading, rowScorer } from "@mas/experts";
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
  const compared = new Map<Profile, Map<Profile, Overlap>>();
  const overlapsOf = (told: readonly Profile[], line: Profile): Overlap[] => {
    if (!compared.has(line)) compared.set(line, new Map());
    const known = compared.get(line) as Map<Profile, Overlap>;
    const compare = (earlier: Profile): Overlap => {
      const retells = logistic(scorePair(measurePair(earlier, line)));
      const overlap = { retells, hasWord: line.words.map(({ stem }) => earlier.stems.has(stem)) };
      known.set(earlier, overlap);
      return overlap;
    };
    return told.map((earlier) => known.get(earlier) ?? compare(earlier));
  };
  return {
    articles: (count) => topic.central.slice(0, count).map((id) => topic.standingOf(id).sentences),
    profiles: profiler(topic, model),
    after(told, line) {
      const { opener } = line.chances;
      const fitOf = told.length === 0 ? () => Math.log(opener / (1 - opener)) : scoreNext;
      return sequelOf(line, told, overlapsOf(told, line), fitOf);
    },
  };
}
