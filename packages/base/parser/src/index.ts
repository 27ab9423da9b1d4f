export { modelUrl } from "./model-url.js";
export { type BuiltinParser, createParser } from "./parser.js";
export { sentencesFromTokens, splitSentences } from "./text/sentences.js";
