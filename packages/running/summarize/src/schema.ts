import { MAX_WORDS, SOLVERS } from "@mas/pipeline";
import { KINDS } from "@mas/tree";
import * as z from "zod/mini";
import { field } from "./fields.js";

export { checkFields, type Fields, field } from "./fields.js";

export const METHODS = ["default", "coverage", "ma-ilp", "icsi", "ness2", "ness2-greedy", "lead"] as const;
export const MAX_SENTENCES = 200;
export const PARTS = ["section", "document"] as const;

const PASSAGES = z.array(z.looseObject({ document: z.string(), start: z.number(), end: z.number() }));
const PASSAGE_FORM = "an array of { document, start, end }: a document's id, and offsets into its text";

/**
 * The options that JSON can hold. The library's check, the HTTP service with its OpenAPI document, and the MCP tools
 * all read this table.
 */
export const DATA_OPTIONS = {
  words: field(
    z.int().check(z.gte(1), z.lte(MAX_WORDS)),
    "The word budget",
    (given) => `The budget must be a whole number of words from 1 to ${MAX_WORDS}, not ${given}.`,
  ),
  sentences: field(
    z.int().check(z.gte(1), z.lte(MAX_SENTENCES)),
    "A budget in sentences. Alone it lifts the word budget; with words, both hold",
    (given) => `Give sentences as a whole number from 1 to ${MAX_SENTENCES}, not ${given}.`,
  ),
  query: field(z.string(), "What the reader wants to know", () => "Give the query as a string."),
  method: field(
    z.enum(METHODS),
    "How to summarize",
    (given) => `There is no method ${given}. Choose from ${METHODS.join(", ")}.`,
  ),
  language: field(
    z.string(),
    "Takes every document to be in this language, such as de. By default it is detected",
    () => "Give the language as a code, such as de.",
  ),
  kind: field(
    z.enum(KINDS),
    "What the text is. The default method tells that by itself unless this says",
    (given) => `There is no kind ${given}. Choose from ${KINDS.join(", ")}.`,
  ),
  by: field(
    z.enum(PARTS),
    "Gives a paragraph for each section or document, within the one budget",
    (given) => `Summarize by ${PARTS.join(" or by ")}, not by ${given}.`,
  ),
  extractive: field(z.boolean(), "Use whole sentences only"),
  shortlist: field(z.boolean(), "False makes the default method consider every sentence, which is slower"),
  without: field(
    z.array(z.string()),
    "The experts to leave out",
    () => 'Give without as an array of names, such as ["coherence"].',
  ),
  weights: field(
    z.record(z.string(), z.number().check(z.gte(0))),
    "Experts' weights, by name",
    (given) => `The weight of each expert must be a number, zero or more, under its name, not ${given}.`,
  ),
  pins: field(PASSAGES, "Sentences that the summary must use", () => `Give pins as ${PASSAGE_FORM}.`),
  bans: field(PASSAGES, "Sentences that it must not use", () => `Give bans as ${PASSAGE_FORM}.`),
  keep: field(PASSAGES, "Words that it must print", () => `Give keep as ${PASSAGE_FORM}.`),
  draft: field(
    z.int().check(z.gte(1)),
    "Which of the default method's drafts to print, from 1 for the best",
    () => "Give the draft as a whole number from 1.",
  ),
  solver: field(
    z.enum(SOLVERS),
    "The ILP solver",
    (given) => `There is no solver ${given}. Choose from ${SOLVERS.join(", ")}.`,
  ),
  timeLimit: field(
    z.number().check(z.gt(0)),
    "Seconds after which the solver gives its best summary so far",
    () => "The time limit must be a number of seconds above zero.",
  ),
};

const isObject = z.custom((value) => typeof value === "object" && value !== null);
const isFunction = z.custom((value) => typeof value === "function", "expected a function");

/** Every option of `summarize`. summarize.ts makes it a compile error to leave one out. */
export const OPTIONS = {
  ...DATA_OPTIONS,
  known: z.optional(z.array(z.unknown())),
  skipDatelines: z.optional(z.boolean()),
  experts: field(
    z.array(isObject),
    "Experts to add",
    () => "Give experts as an array of the objects that their packages export.",
  ),
  models: z.optional(z.record(z.string(), isObject)),
  parser: z.optional(isObject),
  signal: z.optional(isObject),
  onProgress: z.optional(isFunction),
  onDerivations: z.optional(isFunction),
};

const { query, words, language, models, signal, skipDatelines } = OPTIONS;
export const PASSAGES_OPTIONS = { query, words, language, models, signal, skipDatelines };
