import type { RawSentence } from "@mas/tree";
import { type Search, search } from "../candidates.js";
import { match } from "../matching.js";
import type { Knowledge } from "../model-file.js";
import { indexPassages, type Passages } from "../passages.js";

export interface LabelledQuestion {
  readonly question: string;
  /** Matches the words that answer. Absent if the cluster has none. */
  readonly answer?: RegExp;
}

/** A question, searched for in its cluster. */
export interface Example extends Pick<LabelledQuestion, "answer"> {
  readonly found: Search;
  /** Questions on one cluster have the same fold. */
  readonly fold: number;
  /** An excerpt only teaches whether there is an answer, and is not measured. */
  readonly isExcerpt: boolean;
}

const EXCERPT_SENTENCES = 6;

/** For each token, whether it is part of the answer. */
export function answerTokens({ text, tokens, start }: RawSentence, answer: RegExp): boolean[] {
  const found = answer.exec(text.replace(/\s/g, " "));
  const from = start + (found?.index ?? 0);
  return tokens.map((token) => found !== null && token.start < from + found[0].length && token.end > from);
}

/**
 * Each question on the whole cluster, and on an excerpt that holds its answer. A short input has fewer near words by
 * chance, and a model that had seen none would call too many of its answers missing.
 */
export function examplesOf(
  { index, questions }: { index: Passages; questions: readonly LabelledQuestion[] },
  model: Knowledge,
  fold: number,
): Example[] {
  const examples = questions.flatMap(({ question, answer }): Example[] => {
    const searchIn = (passages: Passages): Search => search(match(question, passages, model), model);
    const found = searchIn(index);
    const centre = found.candidates.find(({ passage }) => !answer || answer.test(passage.sentence.text));
    const own = { found, answer, fold, isExcerpt: false };
    if (!centre) return [own];
    const { document, id } = centre.passage.sentence;
    const excerpt = index.passages
      .map(({ sentence }) => sentence)
      .filter((each) => each.document === document && (each.index < EXCERPT_SENTENCES - 1 || each.id === id))
      .map((each, id) => ({ ...each, id }));
    return [own, { ...own, found: searchIn(indexPassages(excerpt, model.table)), isExcerpt: true }];
  });
  return examples.filter(({ found }) => found.candidates.length > 0);
}
