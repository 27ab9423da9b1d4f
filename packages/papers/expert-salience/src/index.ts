import {
  checkLinearModel,
  type ExampleCluster,
  type Expert,
  type Instance,
  type LinearModel,
  linearScore,
  trainSvm,
} from "@mas/experts";
import type { ForestNode, PhraseNode, Tree } from "@mas/tree";
import file from "../models/salience.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { phraseFeatures } from "./features.js";

/** §3.3: a sentence is positive if it is aligned, and its phrases take its label. */
function instancesOf({ id, corpus, sentences, alignments }: ExampleCluster): Instance[] {
  const aligned = new Set(alignments.map(({ source }) => source));
  return sentences.flatMap((sentence) =>
    [...phraseFeatures(sentence).values()].map((features) => ({
      features,
      positive: aligned.has(sentence),
      group: `${corpus}/${id}`,
    })),
  );
}

/** A rewrite changes its phrase and each one around it, and so forfeits whatever they would gain. */
function scoreOf({ tree, rewrite }: PhraseNode, earned: ReadonlyMap<Tree, number>): number {
  const own = earned.get(tree) ?? 0;
  if (!rewrite) return own;
  return [...earned]
    .filter(([phrase]) => phrase.start <= tree.start && tree.end <= phrase.end)
    .reduce((sum, [, score]) => sum - Math.max(0, score), own);
}

/** Eq. 3: each phrase at the top of the tree earns the SVM's raw score, if it is kept as it was written. */
const salience: Expert<LinearModel> = {
  name: "salience",
  version: manifest.version,
  description: "Phrases that summaries tend to keep",
  model: file.model,
  checkModel: checkLinearModel,
  advise({ forests }, model) {
    const scores = new Map<ForestNode, number>();
    for (const { sentence, nodes } of forests) {
      const earned = new Map(
        [...phraseFeatures(sentence)].map(([phrase, features]) => [phrase, linearScore(model, features)]),
      );
      for (const node of nodes) {
        const score = node.kind === "phrase" ? scoreOf(node, earned) : 0;
        if (score !== 0) scores.set(node, score);
      }
    }
    return { scores };
  },
  train: ({ clusters }) => trainSvm(clusters.flatMap(instancesOf)),
};

export default salience;
