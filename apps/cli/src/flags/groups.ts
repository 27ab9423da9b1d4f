import { MAX_WORDS } from "@mas/pipeline";
import { DATE_ORDERS, type ReadOptions } from "@mas/read";
import type { Method, SummarizeOptions } from "@mas/summarize";
import { MAX_SENTENCES, METHODS, PARTS } from "@mas/summarize/schema";
import { KINDS } from "@mas/tree";
import { Option } from "commander";
import {
  day,
  type ExpertFlag,
  expertFlags,
  names,
  parserName,
  path,
  paths,
  phrases,
  seconds,
  wholeNumber,
} from "./values.js";

export const DEFAULT_WORDS = 100;

export type ReadFlags = Omit<ReadOptions, "onWarning" | "complete">;

export function encodingFlag(): Option {
  return new Option("--encoding <label>", "the files' encoding, such as windows-1252 (default: UTF-8)");
}

export function readFlags(): Option[] {
  return [
    encodingFlag(),
    new Option("--text-field <name>", "the column or key that holds the text"),
    new Option("--title-field <name>", "the one that holds the title"),
    new Option("--date-field <name>", "the one that holds the date"),
    new Option("--date-order <order>", "how to read 01/02/2024").choices(DATE_ORDERS),
  ].map((option) => option.helpGroup("Reading:"));
}

export interface FetchFlags {
  readonly fetchLinks?: boolean;
  readonly fetchTimeout: number;
  readonly cache: boolean;
}

export function fetchFlags(): Option[] {
  return [
    new Option("--fetch-links", "fetch the articles that a feed's teasers link to"),
    new Option("--fetch-timeout <seconds>", "give up on an address then").argParser(seconds).default(20),
    new Option("--no-cache", "keep no copies for conditional requests"),
  ].map((option) => option.helpGroup("The web:"));
}

export interface ModelFlags {
  readonly models?: string;
  readonly parser?: string;
}

export function modelFlags(): Option[] {
  return [
    new Option("--models <folder>", "use the models that mas train wrote there").argParser(path),
    new Option("--parser <builtin|URL>", "the parser to use: ours, or a CoreNLP server").argParser(
      parserName,
    ),
  ].map((option) => option.helpGroup("Models:"));
}

export interface EditorFlags {
  readonly editor?: string;
  readonly editorModel?: string;
  readonly editorTimeout?: number;
}

export function editorFlags(): Option[] {
  return [
    new Option("--editor <URL>", "let a model on this chat-completions server choose, cut and order"),
    new Option("--editor-model <name>", "the model's name there; a key goes in MAS_EDITOR_KEY"),
    new Option("--editor-timeout <seconds>", "the wait for one reply (default: 120)").argParser(seconds),
  ].map((option) => option.helpGroup("Your own language model:"));
}

export interface SummaryFlags extends ModelFlags, EditorFlags {
  readonly words?: number;
  readonly sentences?: number;
  readonly method: Method;
  readonly kind?: SummarizeOptions["kind"];
  readonly by?: SummarizeOptions["by"];
  readonly query?: string;
  readonly known?: readonly string[];
  readonly language?: string;
  readonly extractive?: boolean;
  readonly without?: readonly string[];
  readonly expert?: readonly ExpertFlag[];
  readonly solver: SummarizeOptions["solver"];
  readonly timeLimit?: number;
}

export function languageFlag(): Option {
  return new Option("--language <code>", "the documents' language, such as de (default: detected)");
}

export function summaryFlags(words = DEFAULT_WORDS, budget = "the word budget"): Option[] {
  return [
    new Option("--words <n>", budget).argParser(wholeNumber(1, MAX_WORDS)).default(words),
    new Option("--sentences <n>", "a budget in sentences; alone, it lifts the word budget")
      .argParser(wholeNumber(1, MAX_SENTENCES))
      .implies({ words: undefined }),
    new Option("--method <name>", "how to summarize").choices(METHODS).default("default"),
    new Option("--kind <kind>", "what the text is (default: told from it)").choices(KINDS),
    new Option("--by <part>", "a paragraph for each, within the one budget").choices(PARTS),
    new Option("--query <text>", "what you want to know"),
    new Option("--known <file|folder>", "what you have already read (repeatable)").argParser(paths),
    languageFlag(),
    new Option("--extractive", "use whole sentences only"),
    new Option("--without <expert>", "leave an expert out (repeatable)").argParser(names),
    new Option("--expert <package[=weight]>", "add an expert, by name or path (repeatable)").argParser(
      expertFlags,
    ),
    new Option("--solver <name>", "the ILP solver").choices(["auto", "js", "highs"]).default("auto"),
    new Option("--time-limit <seconds>", "stop solving then, with the best summary so far").argParser(
      seconds,
    ),
  ].map((option) => option.helpGroup("Summary:"));
}

export interface BriefFlags {
  readonly top?: number;
  readonly since?: string;
  readonly mute?: readonly string[];
  readonly memory?: string;
  readonly jobs?: number;
}

export function briefFlags(): Option[] {
  return [
    new Option("--top <n>", "summarize this many stories, and list the rest (default: all)").argParser(
      wholeNumber(0, 1_000_000),
    ),
    new Option("--since <date>", "keep stories reported from then: 2024-03-12, yesterday, 3d").argParser(day),
    new Option("--mute <text>", "hide the stories about this word or phrase (repeatable)").argParser(phrases),
    new Option("--memory <file>", "remember what was told, and tell only what is new").argParser(path),
    new Option("--jobs <n>", "stories at a time (default: by the input's size, up to 8)").argParser(
      wholeNumber(1, 1024),
    ),
  ].map((option) => option.helpGroup("Briefing:"));
}

export interface RougeFlags {
  readonly words?: number | "all";
  readonly unicode?: boolean;
  readonly jackknife?: boolean;
}

export function rougeFlags(words: RougeFlags["words"]): Option[] {
  const limit = wholeNumber(1, 1_000_000);
  return [
    new Option("--words <n|all>", "cut the summaries and references to this many words")
      .argParser((value) => (value === "all" ? value : limit(value)))
      .default(words),
    new Option("--unicode", "keep non-ASCII letters, which the official scorer drops"),
    new Option("--jackknife", "average the scores from leaving out each reference in turn"),
  ].map((option) => option.helpGroup("Scoring:"));
}

export function seedFlag(purpose: string): Option {
  return new Option("--seed <n>", purpose).argParser(wholeNumber(0, 2 ** 31 - 1)).default(1);
}

export interface ParserTrainingFlags {
  readonly epochs?: number;
  readonly seed: number;
  readonly silver?: readonly string[];
  readonly vectors?: string;
}

export function parserTrainingFlags(): Option[] {
  return [
    new Option("--epochs <n>", "passes over the trees").argParser(wholeNumber(1, 1000)),
    seedFlag("for the first weights and the order of the trees"),
    new Option("--silver <file|folder>", "more trees, made by another parser (repeatable)").argParser(paths),
    new Option("--vectors <file>", "word vectors to start from, in GloVe's text format").argParser(path),
  ].map((option) => option.helpGroup("Training a parser:"));
}

export interface RelevanceTrainingFlags {
  readonly questions?: string;
  readonly teacher?: string;
}

export function relevanceTrainingFlags(): Option[] {
  return [
    new Option("--questions <file>", "questions on the clusters, with their answers").argParser(path),
    new Option("--teacher <name>", "also distil new word vectors from this model on the Hugging Face hub"),
  ].map((option) => option.helpGroup("Training relevance:"));
}

export const SUMMARY_FORMATS = ["text", "json", "markdown", "html", "bullets", "timeline"] as const;
export type SummaryFormat = (typeof SUMMARY_FORMATS)[number];

export const BRIEFING_FORMATS = ["text", "json", "markdown", "html", "atom"] as const;
export type BriefingFormat = (typeof BRIEFING_FORMATS)[number];

export const SCORE_FORMATS = ["text", "json"] as const;
export type ScoreFormat = (typeof SCORE_FORMATS)[number];

export function formatFlag(formats: readonly string[]): Option {
  return new Option("--format <name>", "the form of the result").choices(formats).default("text");
}

export interface OutputFlags {
  readonly output?: string;
  readonly quiet?: boolean;
}

export function outputFlag(): Option {
  return new Option("-o, --output <file>", "write the result there, whole or not at all").argParser(path);
}
