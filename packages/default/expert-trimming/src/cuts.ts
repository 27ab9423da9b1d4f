import {
  type Annotator,
  annotationOf,
  type Classifier,
  checkClassifier,
  classify,
  type Description,
  type Examples,
  perObject,
  type Reading,
  type Trained,
  trainClassifier,
} from "@mas/experts";
import { guards } from "@mas/guards";
import { countWords, isWordlike, type Sentence } from "@mas/tree";
import file from "../models/cuts.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { type Candidate, candidatesOf } from "./candidates.js";
import { closingSetting } from "./closing-setting.js";
import { describe, MEASURES } from "./features.js";
import { isVetoed, mayBeCut } from "./vetoes.js";

interface Model {
  readonly harms: Classifier;
}

/** A cut that leaves its sentence true, as far as the guards can tell. */
export interface SafeCut extends Candidate {
  readonly description: Description;
}

export interface JudgedCut extends SafeCut {
  /** The chance that the rest is broken, misleads, or lacks what the reader needs. */
  readonly harm: number;
}

/** The cuts of one sentence of the reading that the guards pass and nothing vetoes. */
export function safeCuts(sentence: Sentence, reading: Reading): SafeCut[] {
  if (!mayBeCut(sentence, reading.sentences)) return [];
  const { judge } = annotationOf(reading, guards);
  return candidatesOf(sentence).flatMap((cut) => {
    const [judged] = judge(sentence, (at) => at < cut.start || at >= cut.end);
    return isVetoed(cut, judged) || judged.misleads ? [] : [{ ...cut, description: describe(cut, judged) }];
  });
}

/** High enough that the cut is made only when nothing else fits. */
const LAST_RESORT_HARM = 0.3;

/** For a sentence that is longer than the whole budget and has no other cut. */
function lastResorts(sentence: Sentence, reading: Reading): JudgedCut[] {
  const cut = countWords(sentence.text) > reading.words ? closingSetting(sentence) : undefined;
  if (!cut) return [];
  const [judged] = annotationOf(reading, guards).judge(sentence, (at) => at < cut.start || at >= cut.end);
  if (judged.findings.length > 0) return [];
  return [{ ...cut, description: describe(cut, judged), harm: LAST_RESORT_HARM }];
}

function train({ labelled = [] }: Examples): Trained<Model> {
  const rows = labelled.flatMap((cluster) =>
    (cluster.cuts ?? []).flatMap(({ sentence, dropped, mark }) => {
      const source = cluster.sentences[sentence];
      const words = source.tokens.flatMap(({ text }, at) => (isWordlike(text) ? [at] : []));
      const cut = safeCuts(source, cluster).find(
        ({ start, end }) => words.filter((at) => start <= at && at < end).join() === dropped.join(),
      );
      const target = Number(mark !== "welcome" && mark !== "acceptable");
      return cut ? [{ ...cut.description, group: cluster.id, target }] : [];
    }),
  );
  return { model: { harms: trainClassifier(rows, "labelled cuts") }, scores: { cuts: rows.length } };
}

/** Gives the judged cuts of any parsed sentence, and does the work only when asked. */
export const cuts: Annotator<(sentence: Sentence) => readonly JudgedCut[], Model> = {
  name: "cuts",
  version: manifest.version,
  description: "Finds the cuts that the guards allow, and how likely each is to do harm.",
  // TypeScript types a JSON file's tuples as arrays, hence the cast. The tests run `checkModel` on this model.
  model: file.model as unknown as Model,
  checkModel: (data) => ({ harms: checkClassifier((data as Model).harms, MEASURES) }),
  modelFormat: 2,
  // Format 1 also measured a phrase against its whole story. The trees that asked about that are left out.
  migrate(data) {
    const { cues, trees } = (data as Model).harms;
    const isKnown = ([measure]: readonly [string, number]): boolean =>
      measure === "cues" || MEASURES.includes(measure);
    const known = trees.trees.filter(({ questions }) => questions.every(isKnown));
    return { harms: { cues, trees: { ...trees, trees: known } } };
  },
  needs: [guards],
  annotate: (reading, { harms }) =>
    perObject((sentence: Sentence): JudgedCut[] => {
      const safe = safeCuts(sentence, reading);
      if (safe.length === 0) return lastResorts(sentence, reading);
      const descriptions = safe.map(({ description }) => description);
      const chances = classify(harms, descriptions);
      return safe.map((cut, at) => ({ ...cut, harm: chances[at] }));
    }),
  learnsFromLabels: true,
  train,
};
