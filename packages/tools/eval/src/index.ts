export type { CompareOptions, Comparison, MeanScore, ReferenceSet, Run, RunResult } from "./compare.js";
export { compareRuns } from "./compare.js";
export { ScoringError } from "./error.js";
export { type RewriteStatistics, rewriteStatistics, type SourcedSummary } from "./rewrites.js";
export type { Measure, RougeOptions, RougeScores, Score } from "./rouge.js";
export { rouge, rougeScorer, rougeSignature } from "./rouge.js";
export {
  bootstrapInterval,
  pairedPermutationTest,
  pairedTTest,
  type ResamplingOptions,
} from "./statistics.js";
export { comparisonTable } from "./table.js";
export { corpusTer, type TerScore, ter } from "./ter.js";
export { tokenizerWarning } from "./tokens.js";
