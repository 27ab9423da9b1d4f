import {
  checkLinearModel,
  type Expert,
  type LinearModel,
  linearScore,
  type Reading,
  SCORE_UNIT,
  trainSvm,
} from "@mas/experts";
import { isStopWord, stem } from "@mas/text";
import type { Sentence } from "@mas/tree";
import file from "../models/expert-name.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

interface Feature {
  /** Its weight until a model has been trained with it: above zero favours a sentence, and 1 is a strong hint. */
  readonly guess: number;
  holds(sentence: Sentence, reading: Reading): boolean;
}

/** What the SVM sees of a sentence. Add a line here, and it counts from the next build. */
const FEATURES: Readonly<Record<string, Feature>> = {
  "first sentence": { guess: 0.5, holds: ({ index }) => index === 0 },
  "shares words with the title": { guess: 0.5, holds: sharesWordsWithTitle },
  number: { guess: 0.25, holds: ({ tokens }) => tokens.some(({ tag }) => tag === "CD") },
};

const GUESSES = Object.fromEntries(Object.entries(FEATURES).map(([name, { guess }]) => [name, guess]));

/** An SVM's score of 1 earns a tenth of what a good sentence does. */
const SCALE = SCORE_UNIT / 10;

function sharesWordsWithTitle({ tokens, document }: Sentence, { documents }: Reading): boolean {
  const title = documents.find(({ id }) => id === document)?.title ?? "";
  const titleStems = new Set(title.split(/\W+/).map((word) => stem(word)));
  return tokens.filter(({ text }) => !isStopWord(text) && titleStems.has(stem(text))).length >= 2;
}

function featuresOf(sentence: Sentence, reading: Reading): string[] {
  return Object.keys(FEATURES).filter((name) => FEATURES[name].holds(sentence, reading));
}

const expert = {
  name: "expert-name",
  version: manifest.version,
  description: "Favours the kinds of sentence that people's summaries draw on.",
  unit: SCORE_UNIT,
  model: file.model,
  checkModel: checkLinearModel,

  advise(cluster, { bias, weights }) {
    const model = { bias, weights: { ...GUESSES, ...weights } };
    // A forest's root is kept whenever its sentence is used, whole or shortened.
    const scores = cluster.forests.map(
      ({ root, sentence }) => [root, SCALE * linearScore(model, featuresOf(sentence, cluster))] as const,
    );
    return { scores: new Map(scores) };
  },

  // A sentence is a positive example if a human summary drew on it.
  train: ({ clusters }) =>
    trainSvm(
      clusters.flatMap((cluster) => {
        const used = new Set(cluster.alignments.map(({ source }) => source.id));
        return cluster.sentences.map((sentence) => ({
          features: featuresOf(sentence, cluster),
          positive: used.has(sentence.id),
          group: cluster.id,
        }));
      }),
    ),
} satisfies Expert<LinearModel>;

export default expert;
