export { annotationOf } from "./annotations.js";
export { type BoostOptions, boost, type TrainingRows } from "./boosting.js";
export {
  type Classifier,
  checkClassifier,
  classify,
  classifyAll,
  type Description,
  type LabelledDescription,
  trainClassifier,
  trainLogistic,
} from "./classifier.js";
export { type Consultant, consult, expertError } from "./consult.js";
export * from "./contract.js";
export { checkEnsemble, featureColumns, logistic, predict } from "./ensemble.js";
export * from "./linear.js";
export { topPhrases } from "./phrases.js";
export { perObject, remembered } from "./remembered.js";
export { meanOf, sumOf } from "./sums.js";
export { type Instance, trainSvm } from "./svm.js";
export { type Ensemble, type Features, rowScorer } from "./trees.js";
export type * from "./writer.js";
