import { type Annotator, annotationOf, type Cluster, type Expert, SCORE_UNIT } from "@mas/experts";
import { vocabulary } from "@mas/facts";
import type { Advice } from "@mas/tree";
import file from "../models/worth.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { checkModel, fromFormat1, type Model } from "./model.js";
import { createPicker, type Picker } from "./picker.js";
import { train } from "./train.js";

export type { Picker } from "./picker.js";
export type { Profile } from "./profile.js";
export { SEQUEL_MEASURES, type Sequel, type SequelMeasure } from "./sequel.js";

// TypeScript types a JSON file's tuples as arrays, hence the cast. The tests run `checkModel` on this model.
const shipped = file.model as unknown as Model;

/** Says of any sentence whether an editor would print it, open with it, or put it after some others. */
export const picker: Annotator<Picker, Model> = {
  name: "worth",
  version: manifest.version,
  description: "Reads each sentence as an editor would.",
  model: shipped,
  checkModel,
  modelFormat: 2,
  migrate: (data) => fromFormat1(data, shipped),
  needs: [vocabulary],
  annotate: createPicker,
  learnsFromLabels: true,
  train,
};

/** Only so many sentences are weighed as openers, since each adds a row to the solver's problem. */
const OPENERS = 6;

function advise(cluster: Cluster): Advice {
  const profiles = annotationOf(cluster, picker).profiles(cluster.forests);
  const openers = profiles.toSorted((a, b) => b.chances.opener - a.chances.opener).slice(0, OPENERS);
  return {
    scores: new Map(
      cluster.forests.map(({ root }, at) => [
        root,
        profiles[at].chances.printed - profiles[at].chances.trivia,
      ]),
    ),
    openers: new Map(openers.map(({ sentence, chances }) => [sentence.id, SCORE_UNIT * chances.opener])),
  };
}

/** Hands the picker's chances to the solver. */
const expert: Expert<null> = {
  name: "worth",
  version: manifest.version,
  description: "Sentences that an editor would print, and the one to open with",
  unit: SCORE_UNIT,
  model: null,
  needs: [picker],
  advise,
};

export default expert;
