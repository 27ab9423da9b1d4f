import {
  checkLinearModel,
  type Expert,
  type LinearModel,
  linearScore,
  type Reading,
  trainSvm,
} from "@mas/experts";
import { isStopWord, stem } from "@mas/text";
import type { Sentence } from "@mas/tree";
import file from "../models/expert-name.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

/** Scores are in the units of concept weights, where a good sentence earns about 3. */
const SCALE = 0.3;

/** What the SVM sees of a sentence. Any strings will do. */
function featuresOf({ index, tokens, document }: Sentence, { documents }: Reading): string[] {
  const title = documents.find(({ id }) => id === document)?.title ?? "";
  const titleStems = new Set(title.split(/\W+/).map((word) => stem(word)));
  const shared = tokens.filter(({ text }) => !isStopWord(text) && titleStems.has(stem(text)));
  return [
    index === 0 && "first sentence",
    shared.length >= 2 && "shares words with the title",
    tokens.some(({ tag }) => tag === "CD") && "number",
  ].filter((feature) => feature !== false);
}

const expert = {
  name: "expert-name",
  version: manifest.version,
  model: file.model,
  checkModel: checkLinearModel,

  // A forest's root is kept whenever its sentence is used, whole or shortened.
  advise: (cluster, model) => ({
    scores: new Map(
      cluster.forests.map(({ root, sentence }) => [
        root,
        SCALE * linearScore(model, featuresOf(sentence, cluster)),
      ]),
    ),
  }),

  // A sentence is a positive example if a human summary drew on it.
  train: ({ clusters }) =>
    trainSvm(
      clusters.flatMap((cluster) => {
        const used = new Set(cluster.alignments.map(({ source }) => source));
        return cluster.sentences.map((sentence) => ({
          features: featuresOf(sentence, cluster),
          positive: used.has(sentence),
          group: cluster.id,
        }));
      }),
    ),
} satisfies Expert<LinearModel>;

export default expert;
