import {
  type AskedWord,
  closeness,
  highest,
  matchWords,
  overQuestion,
  repeatsQuestion,
  total,
} from "./matching.js";
import type { Passage, Passages } from "./passages.js";
import type { Question } from "./question.js";
import { addScaled, dot, normalize } from "./vectors.js";

/** A content word of a candidate. */
export interface CandidateWord {
  readonly term: number;
  readonly token: number;
  /** Whether the question has it too. */
  readonly isAsked: boolean;
  /** From 0 to 1: whether it is the kind of answer that is wanted. */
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
export interface Search {
  readonly question: Question;
  readonly index: Passages;
  readonly asked: readonly AskedWord[];
  readonly candidates: readonly Candidate[];
  /** For every sentence, the score by which the candidates were chosen. */
  readonly rough: readonly number[];
  /** For each term, the sum of the guesses of the candidates that have it. */
  readonly votes: ReadonlyMap<number, number>;
  /** What sets the question apart from the input as a whole, and what sets its candidates apart. */
  readonly slant: Float32Array;
  readonly feedback: Float32Array;
}

const CANDIDATES = 40;
/** Turns rough scores into guesses: the higher, the more the best takes. */
const SHARPNESS = 6;
/** What the kind of answer and the input's main subject add to a rough score. */
const KIND_BONUS = 0.4;
const CENTRE_BONUS = 0.3;

export function search(question: Question, index: Passages): Search {
  const { passages, centre } = index;
  const asked = matchWords(question, index);
  const rough = passages.map(
    ({ vector, kinds }, id) =>
      overQuestion(asked, ({ nearest }) => nearest[id]) +
      dot(question.vector, vector) +
      KIND_BONUS * highest(kinds, (kind) => (kind && question.wants[kind]) || 0) +
      CENTRE_BONUS * dot(centre, vector),
  );
  const found = [...passages.keys()]
    .filter((id) => passages[id].words.length > 0)
    .sort((a, b) => rough[b] - rough[a])
    .slice(0, CANDIDATES)
    .map((id) => {
      const words = wordsOf(passages[id], question, asked);
      const odds = Math.exp(SHARPNESS * (rough[id] + highest(words, ({ fit, near }) => fit * near)));
      return { passage: passages[id], words, odds };
    });
  const all = total(found, ({ odds }) => odds);
  const candidates = found.map(({ passage, words, odds }) => ({ passage, words, guess: odds / all }));

  const votes = new Map<number, number>();
  const mean = new Float32Array(centre.length);
  for (const { passage, words, guess } of candidates) {
    for (const term of new Set(words.map(({ term }) => term)))
      votes.set(term, (votes.get(term) ?? 0) + guess);
    addScaled(mean, passage.vector, guess);
  }
  const [slant, feedback] = [question.vector.slice(), mean].map((vector) => {
    addScaled(vector, centre, -dot(vector, centre));
    return normalize(vector);
  });
  return { question, index, asked, candidates, rough, votes, slant, feedback };
}

function wordsOf(passage: Passage, { wants }: Question, asked: readonly AskedWord[]): CandidateWord[] {
  return passage.words.map(({ term, token }) => {
    const kind = passage.kinds[token];
    const isAsked = repeatsQuestion(term, asked);
    return {
      term,
      token,
      isAsked,
      fit: (kind && !isAsked && wants[kind]) || 0,
      near: overQuestion(asked, (word) => closeness(passage, token, word, 4)),
      nearFirst: asked.length > 0 ? closeness(passage, token, asked[0], 2) : 0,
    };
  });
}
