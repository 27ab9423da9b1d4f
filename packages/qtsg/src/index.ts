import file from "../models/qtsg.json" with { type: "json" };
import type { Grammar } from "./rule.js";

export { createExpander, type Expander, type ExpanderOptions } from "./expand.js";
export { learnGrammar, type TreePair } from "./learn.js";
export { checkGrammar, describeRule, type Grammar, type Rule, type Substitution } from "./rule.js";

/** Learned from TAC 2009. */
export const shippedGrammar: Grammar = file.model;
