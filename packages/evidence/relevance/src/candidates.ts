import { sumOf } from "@mas/experts";
import { fitFor, traitsOf } from "./kinds.js";
import { type AskedWord, closeness, highest, type Match, overQuestion, repeatsQuestion } from "./matching.js";
import type { Knowledge } from "./model-file.js";
import type { Directions, Passage } from "./passages.js";
import { addScaled, dot, normalize } from "./vectors.js";

/** A content word of a candidate. */
export interface CandidateWord {
  readonly term: number;
  readonly token: number;
  /** Whether the question has it too. */
  readonly isAsked: boolean;
  /** The chance that a word of its kind is the answer. */
  readonly fit: number;
  /** From 0 to 1: how near it stands to the question's words, and to the first of them. */
  readonly near: number;
  readonly nearFirst: number;
}

export interface Candidate {
  readonly passage: Passage;
  readonly words: readonly CandidateWord[];
  /** A first guess at the chance that it answers. */
  readonly guess: number;
}

/** One question, and the sentences that are worth a close look. */
export interface Search extends Match, Directions {
  readonly candidates: readonly Candidate[];
  /** For every sentence, the score by which the candidates were chosen. */
  readonly rough: readonly number[];
  /** For each term, the sum of the guesses of the candidates that have it. */
  readonly votes: ReadonlyMap<number, number>;
  /** What sets the question apart from the input as a whole, and what sets its candidates apart. */
  readonly slant: Float32Array;
  readonly feedback: Float32Array;
}

/** The words of this many sentences are weighed as answers, and this many of those get a close look. */
const [POOL, CANDIDATES] = [100, 40];
/** The inverse temperature of the softmax that turns rough scores into guesses. */
const SHARPNESS = 6;
/** What the input's main subject adds to a rough score. */
const CENTRE_BONUS = 0.3;

export function search(matched: Match, { phrasing }: Knowledge): Search {
  const { question, asked } = matched;
  const { passages } = matched.index;
  const { vectors, centre } = matched.index.directions();
  const fit = fitFor(phrasing.kinds, question.cues);
  const rough = vectors.map(
    (vector, id) =>
      overQuestion(asked, ({ nearest }) => nearest[id]) +
      dot(question.vector, vector) +
      CENTRE_BONUS * dot(centre, vector),
  );
  const found = [...passages.keys()]
    .filter((id) => passages[id].words.length > 0)
    .sort((a, b) => rough[b] - rough[a])
    .slice(0, POOL)
    .map((id) => {
      const passage = passages[id];
      const traits = traitsOf(passage.sentence);
      const fits = passage.words.map(({ term, token }) =>
        repeatsQuestion(term, asked) ? 0 : fit(traits[token]),
      );
      return { passage, fits, odds: Math.exp(SHARPNESS * (rough[id] + highest(fits, (each) => each))) };
    })
    .sort((a, b) => b.odds - a.odds)
    .slice(0, CANDIDATES);
  const all = sumOf(found, ({ odds }) => odds);
  const candidates = found.map(({ passage, fits, odds }) => ({
    passage,
    words: wordsOf(passage, asked, fits),
    guess: odds / all,
  }));

  const votes = new Map<number, number>();
  const mean = new Float32Array(centre.length);
  for (const { passage, words, guess } of candidates) {
    for (const term of new Set(words.map(({ term }) => term)))
      votes.set(term, (votes.get(term) ?? 0) + guess);
    addScaled(mean, vectors[passage.sentence.id], guess);
  }
  const [slant, feedback] = [question.vector.slice(), mean].map((vector) => {
    addScaled(vector, centre, -dot(vector, centre));
    return normalize(vector);
  });
  return { ...matched, vectors, centre, candidates, rough, votes, slant, feedback };
}

function wordsOf(passage: Passage, asked: readonly AskedWord[], fits: readonly number[]): CandidateWord[] {
  return passage.words.map(({ term, token }, at) => ({
    term,
    token,
    isAsked: repeatsQuestion(term, asked),
    fit: fits[at],
    near: overQuestion(asked, (word) => closeness(passage, token, word, 4)),
    nearFirst: asked.length > 0 ? closeness(passage, token, asked[0], 2) : 0,
  }));
}
