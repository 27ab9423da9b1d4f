export type { BadCluster, Cluster } from "./node/cluster.js";
export { readClusters } from "./node/clusters.js";
export { type Compression, readCompressions } from "./node/compressions.js";
export { readText } from "./node/files.js";
export { type ClusterLabels, readLabels } from "./node/labels.js";
export { inspectPaths, readPaths } from "./node/paths.js";
export { type LabelledQuestion, readQuestions } from "./node/questions.js";
