export {
  prepareExamples,
  type TrainingCluster,
  type TrainingCompression,
  type TrainingData,
} from "./examples.js";
export { TRAINABLE, type TrainOptions, trainModel } from "./train.js";
