export { type Bigram, bigramsOf } from "./bigrams.js";
export { isStopWord, stem } from "./words.js";
