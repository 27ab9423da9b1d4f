import type { Annotator, Reading } from "@mas/experts";
import manifest from "../package.json" with { type: "json" };
import { type Answer, type Ranking, rankAnswers } from "./answers.js";
import { search } from "./candidates.js";
import { highest, match } from "./matching.js";
import { type RelevanceModel, readModel } from "./model-file.js";
import { indexPassages } from "./passages.js";
import { type LazyModel, loadWhole, shippedModel } from "./shipped.js";
import { asksForDetail, asksForFigure, bearsOnTopic, isTopic } from "./topic.js";

export interface Relevance {
  /** Whether the input addresses the query, or any part of it. */
  readonly answered: boolean;
  /** Whether the query asks for a summary of a topic, and not for an answer. */
  readonly isTopic: boolean;
  /** One for each sentence of the query. Of a topic's, only those that ask for an amount, a time or a detail. */
  readonly questions: readonly AnsweredQuestion[];
  /** For each sentence of the input, from 0 to 1: the chance that it is the best on some part of the query. */
  readonly bearings: readonly number[];
}

export interface AnsweredQuestion {
  readonly text: string;
  readonly isAnswered: boolean;
  /** Best first. If it is not answered, these are the closest sentences. */
  readonly answers: readonly Answer[];
}

/** Each sentence of a query is compared with the whole input, so the rest of a longer one is left to other experts. */
const MAX_PARTS = 12;

function relevanceOf({ documents, sentences, query }: Reading, model: Required<RelevanceModel>): Relevance {
  const index = indexPassages(sentences, model.table, documents);
  const parts = query.slice(0, MAX_PARTS).map(({ text }) => match(text, index, model));
  const topical = query.length > MAX_PARTS || isTopic(parts);
  // Ranking is most of the work, and a topic's summary needs none, so it waits until it is asked for.
  const rankings: Ranking[] = [];
  const rankingOf = (at: number): Ranking =>
    (rankings[at] ??= rankAnswers(search(parts[at], model), model.rankers));
  const questions = parts.flatMap((part, at): AnsweredQuestion[] => {
    const hasOneAnswer =
      parts.length === 1
        ? asksForFigure(part) || asksForDetail(part)
        : asksForFigure(part) && part.question.isInterrogative;
    if (topical && !hasOneAnswer) return [];
    const { answers, isAnswered } = rankingOf(at);
    return [{ text: query[at].text, answers, isAnswered }];
  });
  const answered = questions.some(({ isAnswered }) => isAnswered) || (topical && bearsOnTopic(parts));
  let bearings: number[] | undefined;
  return {
    answered,
    isTopic: topical,
    questions,
    get bearings() {
      bearings ??= sentences.map(({ id }) => highest(parts, (_, at) => rankingOf(at).bearings[id] ?? 0));
      return bearings;
    },
  };
}

/** Finds the sentences that answer the query. Without a query it gives `undefined`, and loads nothing. */
export const relevance: Annotator<Relevance | undefined, LazyModel> = {
  name: "relevance",
  version: manifest.version,
  description: "Which sentences answer the query",
  model: shippedModel,
  openBinary(bytes, source) {
    const file = readModel(bytes, source);
    return { load: async () => file };
  },
  annotate: (reading, model) =>
    reading.query.length === 0 ? undefined : loadWhole(model).then((whole) => relevanceOf(reading, whole)),
};
