import file from "../models/qtsg.json" with { type: "json" };
import type { Grammar } from "./rule.js";

export type { TreePair } from "./align.js";
export { createExpander } from "./expand.js";
export { learnGrammar } from "./learn.js";
export { checkGrammar, describeRule, type Grammar, type Rule } from "./rule.js";

/** Learned from the reference summaries that docs/models.md lists. */
export const shippedGrammar: Grammar = file.model;
