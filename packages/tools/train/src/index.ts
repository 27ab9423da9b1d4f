export {
  prepareEdited,
  prepareExamples,
  type TrainingCluster,
  type TrainingCompression,
  type TrainingData,
} from "./examples.js";
export type { ClusterLabels } from "./labels.js";
export { TRAINABLE, TRAINABLE_FROM_LABELS, type TrainOptions, trainModel } from "./train.js";
