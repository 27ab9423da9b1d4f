export { type AnsweredQuestion, type Relevance, relevance } from "./annotator.js";
export type { Answer, AnswerWord } from "./answers.js";
export { bearingOn } from "./bearing.js";
export { leansOnPrevious } from "./context.js";
