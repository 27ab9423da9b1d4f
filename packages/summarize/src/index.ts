export type { Method, ModelSource, Passage, Progress, SummarizeOptions } from "./options.js";
export { MAX_WORDS, METHODS } from "./options.js";
export { expertsOf } from "./panel.js";
export { BUILT_IN_EXPERTS } from "./recipes.js";
export { summarize } from "./summarize.js";
