import { type Expert, SCORE_UNIT } from "@mas/experts";
import { copies } from "@mas/facts";
import file from "../models/concepts.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { checkModel, fromFormat1, type Model } from "./model.js";
import { survey } from "./survey.js";
import { train } from "./train.js";

/** Weighs each word and each two words in a row by the chance that a person's summary has them. */
const concepts: Expert<Model> = {
  name: "concepts",
  version: manifest.version,
  description: "What a person's summary would mention",
  unit: SCORE_UNIT,
  // TypeScript types a JSON file's tuples as arrays, hence the cast. The tests run `checkModel` on this model.
  model: file.model as unknown as Model,
  checkModel,
  modelFormat: 2,
  migrate: fromFormat1,
  needs: [copies],
  survey,
  train,
};

export default concepts;
