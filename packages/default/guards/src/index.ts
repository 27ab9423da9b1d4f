import type { Annotator } from "@mas/experts";
import type { Sentence } from "@mas/tree";
import file from "../models/guards.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { gapsOf } from "./gaps.js";
import type { Loss } from "./losses.js";
import { checkModel, JudgedGap, type Model, train } from "./model.js";

export { GAP_MEASURES } from "./describe.js";
export type { Gap } from "./gaps.js";
export { type Link, linksOf, type Role } from "./links.js";
export type { Loss, LossKind } from "./losses.js";
export type { JudgedGap } from "./model.js";
export { type Operator, operatorsOf } from "./operators.js";

/** Each takes a sentence, and says of each token whether it is kept. */
export interface Guards {
  /** What the kept words lose that their meaning depends on. It is empty if they say only what the sentence does. */
  lossesOf(sentence: Sentence, keeps: (token: number) => boolean): Loss[];
  /** Each run of deleted words with its evidence and its risk, for a caller that sets a stricter limit. */
  judge(sentence: Sentence, keeps: (token: number) => boolean): JudgedGap[];
}

/** The guards with this model, which by default is the shipped one. */
export function createGuards(model: Model = guards.model): Guards {
  const judge: Guards["judge"] = (sentence, keeps) =>
    gapsOf(sentence, keeps).map((gap) => new JudgedGap(gap, model));
  return {
    judge,
    lossesOf: (sentence, keeps) =>
      judge(sentence, keeps)
        .filter(({ misleads }) => misleads)
        .map(({ gap, findings }): Loss => {
          const { kind, start, end } = findings[0] ?? { kind: "restriction", start: gap.start, end: gap.end };
          return { kind, start, end };
        }),
  };
}

export const guards: Annotator<Guards, Model> = {
  name: "guards",
  version: manifest.version,
  description: "Finds what a deletion takes from the meaning of a sentence.",
  // TypeScript types a JSON file's tuples as arrays, hence the cast. The tests run `checkModel` on this model.
  model: file.model as unknown as Model,
  checkModel,
  annotate: (_, model) => createGuards(model),
  learnsFromLabels: true,
  train,
};
