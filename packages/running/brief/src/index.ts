export { type BriefResult, brief, type FullBriefing } from "./brief.js";
export { type BriefingData, briefingToData } from "./data.js";
export type { LeftOut } from "./left-out.js";
export { type Entry, type Memory, mergeMemories, parseMemory } from "./memory.js";
export type { BriefOptions, Summarizer } from "./options.js";
