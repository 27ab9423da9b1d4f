import { linearScore, logistic, sumOf } from "@mas/experts";
import type { Knowledge } from "./model-file.js";
import { type Passage, type Passages, spelledAsIn } from "./passages.js";
import { type Question, readQuestion } from "./question.js";
import { likeness, weightOf } from "./terms.js";

/** One word of a question, against the input. */
export interface AskedWord {
  /** Its likeness to each term of the input. */
  readonly likenesses: Float32Array;
  /** For each sentence, its likeness to the nearest word there. */
  readonly nearest: Float32Array;
  /** The highest of those. */
  readonly best: number;
  /** Higher for a word that says much and that few sentences have. */
  readonly information: number;
  /** Its share of the question's information. */
  readonly share: number;
}

/** One question, against the input. */
export interface Match {
  readonly question: Question;
  /** The chance that it asks for an amount or a time. */
  readonly figure: number;
  readonly index: Passages;
  readonly asked: readonly AskedWord[];
}

/** A word at least this similar to a word of the question merely repeats it, and so is not the answer. */
const REPEATS = 0.9;

export function highest<Item>(items: readonly Item[], value: (item: Item, at: number) => number): number {
  return items.reduce((best, item, at) => Math.max(best, value(item, at)), 0);
}

export function match(text: string, index: Passages, { table, phrasing }: Knowledge): Match {
  const question = readQuestion(spelledAsIn(index, text), table, phrasing.echoes);
  const figure = logistic(linearScore(phrasing.figures, question.cues));
  return { question, figure, index, asked: matchWords(question, index) };
}

function matchWords(question: Question, { terms, passages }: Passages): AskedWord[] {
  const asked = question.terms.map((word, at) => {
    const likenesses = new Float32Array(terms.map((term) => (term.isContent ? likeness(word, term) : 0)));
    const nearest = passages.map(({ words, labels }) =>
      Math.max(
        highest(words, ({ term }) => likenesses[term]),
        highest(labels, (term) => likenesses[term]),
      ),
    );
    const holders = sumOf(nearest, (value) => value ** 3);
    return {
      likenesses,
      nearest: new Float32Array(nearest),
      best: highest(nearest, (value) => value),
      information:
        Math.sqrt(question.echoes[at]) * weightOf(word) * Math.log(1 + passages.length / (1 + holders)),
    };
  });
  const all = sumOf(asked, ({ information }) => information);
  return asked.map((word) => ({ ...word, share: word.information / all }));
}

/** The mean of a value over the question's words, each by its share. */
export function overQuestion(asked: readonly AskedWord[], value: (word: AskedWord) => number): number {
  return sumOf(asked, (word) => word.share * value(word));
}

export function repeatsQuestion(term: number, asked: readonly AskedWord[]): boolean {
  return asked.some(({ likenesses }) => likenesses[term] > REPEATS);
}

/** From 0 to 1: how near the token stands to another word like the asked one. `reach` tokens between halve it. */
export function closeness(
  { words }: Passage,
  token: number,
  { likenesses }: AskedWord,
  reach: number,
): number {
  return highest(words, (word) =>
    word.token === token ? 0 : likenesses[word.term] / (1 + (Math.abs(word.token - token) - 1) / reach),
  );
}
