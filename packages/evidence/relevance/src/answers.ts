import { presence } from "./bearing.js";
import type { Search } from "./candidates.js";
import { questionFeatures, sentenceFeatures, wordFeatures } from "./features.js";
import { chancesOf } from "./linear.js";
import type { Rankers } from "./model-file.js";

/** A sentence that may answer a question. */
export interface Answer {
  /** Its id. */
  readonly sentence: number;
  /** That it is the one that answers, if any does. */
  readonly chance: number;
  /** Its content words, in order. */
  readonly words: readonly AnswerWord[];
}

export interface AnswerWord {
  readonly token: number;
  readonly stem: string;
  /** That it is the answer itself, if its sentence answers. A sentence's chances sum to 1. */
  readonly chance: number;
}

export interface Ranking {
  readonly answers: readonly Answer[];
  readonly isAnswered: boolean;
  /** By sentence id. */
  readonly bearings: readonly number[];
}

const MAX_ANSWERS = 12;

/** The likeliest answers, best first, and whether the best is good enough to be one. */
export function rankAnswers(found: Search, rankers: Rankers): Ranking {
  const { candidates, index } = found;
  if (candidates.length === 0) return { answers: [], isAnswered: false, bearings: [] };
  const features = candidates.map((candidate) => sentenceFeatures(candidate, found));
  const chances = chancesOf(features, rankers.sentences);
  const ranking = [...chances.keys()].sort((a, b) => chances[b] - chances[a]).slice(0, MAX_ANSWERS);
  const answers = ranking.map((at): Answer => {
    const candidate = candidates[at];
    const shares = chancesOf(
      candidate.words.map((word) => wordFeatures(word, candidate, found)),
      rankers.words,
    );
    const words = candidate.words.map(({ term, token }, place) => ({
      token,
      stem: index.terms[term].stem,
      chance: shares[place],
    }));
    return { sentence: candidate.passage.sentence.id, chance: chances[at], words };
  });
  const [confidence] = chancesOf([questionFeatures(found, features[ranking[0]]), {}], rankers.answerable);
  return { answers, isAnswered: confidence >= rankers.threshold, bearings: bearingsOf(found, chances) };
}

/** Each candidate's chance, and less for the other sentences. An article with no word near the question's has none. */
function bearingsOf({ candidates, rough, asked, index }: Search, chances: readonly number[]): number[] {
  const sentences = index.passages.map(({ sentence }) => sentence);
  const matching = sentences.filter(({ id }) => asked.some(({ nearest }) => presence(nearest[id]) > 0));
  const articles = new Set(matching.map(({ document }) => document));
  const least = Math.min(...chances);
  const bearings = rough.map((score) => least / (1 + Math.exp(-score)));
  for (const [at, { passage }] of candidates.entries()) bearings[passage.sentence.id] = chances[at];
  return sentences.map(({ id, document }) =>
    articles.size === 0 || articles.has(document) ? bearings[id] : 0,
  );
}
