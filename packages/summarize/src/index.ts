export { MAX_WORDS, type ModelSource, type Progress } from "@mas/pipeline";
export { type Document, MasError, type Passage, type Summary } from "@mas/tree";
export { expertsOf, recipeOf } from "./customize.js";
export { METHODS, type Method, type SummarizeOptions } from "./options.js";
export { type PassagesOptions, passages } from "./passages.js";
export { BUILT_IN_COMPONENTS, BUILT_IN_EXPERTS } from "./recipes.js";
export { summarize } from "./summarize.js";
