export { type BriefResult, brief } from "./brief.js";
export { type BriefingData, briefingToData } from "./data.js";
export type { LeftOut } from "./left-out.js";
export { type Memory, parseMemory } from "./memory.js";
export type { BriefOptions, Summarizer } from "./options.js";
