export { type Bigram, bigramsOf } from "./bigrams.js";
export { resolveDates } from "./dates/resolve.js";
export { isStopWord, stem } from "./words.js";
