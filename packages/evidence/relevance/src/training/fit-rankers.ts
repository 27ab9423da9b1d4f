import { meanOf } from "@mas/experts";
import { questionFeatures, sentenceFeatures, wordFeatures } from "../features.js";
import { chancesOf, type Features, type Weights } from "../linear.js";
import type { Rankers } from "../model-file.js";
import { answerTokens, type Example } from "./examples.js";
import { type Choice, fitChoices } from "./fit-choices.js";

interface Prepared extends Example {
  readonly sentences: Choice;
}

export const FOLDS = 5;
const RIDGE = { sentences: 10, words: 10, answerable: 3 };
/** The share of the answerable questions that may be called unanswered. */
const FALSE_ALARMS = 0.08;

/** Fits the three rankers, and measures each on folds that it has not seen. */
export function fitRankers(examples: readonly Example[]): {
  rankers: Rankers;
  scores: Record<string, number>;
} {
  const all = examples.map(prepare);
  const fitSentences = (some: readonly Prepared[]): Weights =>
    fitChoices(
      some.flatMap(({ sentences, isExcerpt }) => (isExcerpt ? [] : sentences)).filter(hasRight),
      RIDGE.sentences,
    );
  const rankings = heldOut(all, fitSentences, ({ sentences }, weights) => {
    const chances = chancesOf(sentences.options, weights);
    return [...chances.keys()].sort((a, b) => chances[b] - chances[a]);
  });
  const judged = all.map((example, at) => ({ ...example, ranking: rankings[at] }));
  const optionsOf = ({ found, sentences, ranking }: (typeof judged)[number]): Features[] => [
    questionFeatures(found, sentences.options[ranking[0]]),
    {},
  ];
  const fitAnswerable = (some: typeof judged): Weights =>
    fitChoices(
      some.map((each) => ({ options: optionsOf(each), right: [!!each.answer, !each.answer] })),
      RIDGE.answerable,
    );
  const confidences = heldOut(
    judged,
    fitAnswerable,
    (each, weights) => chancesOf(optionsOf(each), weights)[0],
  );
  const ofAnswerable = confidences.filter((_, at) => all[at].answer).sort((a, b) => a - b);
  const threshold = ofAnswerable[Math.floor(FALSE_ALARMS * ofAnswerable.length)];

  const answerable = judged.filter(({ answer, isExcerpt }) => answer && !isExcerpt);
  const inTop = (count: number): number =>
    meanOf(answerable, ({ ranking, sentences }) => ranking.slice(0, count).some((at) => sentences.right[at]));
  const rankers = {
    sentences: fitSentences(all),
    words: fitChoices(answerable.flatMap(wordChoices), RIDGE.words),
    answerable: fitAnswerable(judged),
    threshold,
  };
  const unanswerable = confidences.filter((_, at) => !all[at].answer && !all[at].isExcerpt);
  const scores = {
    questions: answerable.length + unanswerable.length,
    answerFirst: inTop(1),
    answerInThree: inTop(3),
    unanswerableCaught: meanOf(unanswerable, (confidence) => confidence < threshold),
  };
  return { rankers, scores };
}

function prepare(example: Example): Prepared {
  const { found, answer } = example;
  const options = found.candidates.map((candidate) => sentenceFeatures(candidate, found));
  const right = found.candidates.map(({ passage }) => answer?.test(oneLine(passage.sentence.text)) ?? false);
  return { ...example, sentences: { options, right } };
}

/** The words of the best sentence that has the answer. */
function wordChoices({ found, answer, sentences, ranking }: Prepared & { ranking: number[] }): Choice[] {
  const candidate = found.candidates[ranking.find((at) => sentences.right[at]) ?? -1];
  if (!candidate || !answer) return [];
  const isAnswer = answerTokens(candidate.passage.sentence, answer);
  const options = candidate.words.map((word) => wordFeatures(word, candidate, found));
  const inAnswer = candidate.words.map(({ token }) => isAnswer[token]);
  // A label's pattern often matches a word of the question too. Such words are not the answer, unless there are no
  // others.
  const fresh = inAnswer.map((holds, at) => holds && !candidate.words[at].isAsked);
  return [{ options, right: fresh.includes(true) ? fresh : inAnswer }].filter(hasRight);
}

/** Each item's result from a model that was fitted without its fold. */
function heldOut<Item extends Example, Result>(
  items: readonly Item[],
  fit: (some: Item[]) => Weights,
  use: (item: Item, weights: Weights) => Result,
): Result[] {
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(items.filter((item) => item.fold !== fold)));
  return items.map((item) => use(item, models[item.fold]));
}

const hasRight = ({ right }: Choice): boolean => right.includes(true);
const oneLine = (text: string): string => text.replace(/\s/g, " ");
