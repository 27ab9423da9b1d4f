export { affineBack, layerBack, packLayer } from "./backward.js";
export { fromBase64 } from "./base64.js";
export { Classifier, type ClassifierShape, readClassifier, type Sequence } from "./classifier.js";
export { type FileKind, readNetworkFile, type Sections, writeNetworkFile } from "./file.js";
export { type Batch, batchesOf, buildLayer, type Lstm, runLayer } from "./lstm.js";
export { Parameter } from "./parameter.js";
export { addRow, expand, quantize, type Tensor } from "./tensor.js";
export { type Lesson, type TrainingOptions, trainClassifier } from "./train-classifier.js";
export { type Matrix, type Packed, padded, rowAddress, Workspace } from "./workspace.js";
