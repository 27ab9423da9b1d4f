export { MAX_WORDS, type ModelSource, type Progress } from "@mas/pipeline";
export { type Document, MasError, type Passage, type Summary } from "@mas/tree";
export { expertsOf, recipeOf } from "./customize.js";
export { type DocumentInput, toDocuments } from "./documents.js";
export type { Method, SummarizeOptions } from "./options.js";
export { type PassagesOptions, passages } from "./passages.js";
export { BUILT_IN_COMPONENTS, BUILT_IN_EXPERTS } from "./recipes.js";
export { MAX_SENTENCES, METHODS } from "./schema.js";
export { prepareSummary, summarize } from "./summarize.js";
