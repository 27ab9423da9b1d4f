// The flags that several commands share, and those that have a heading in the help.
import { availableParallelism } from "node:os";
import { MAX_WORDS } from "@mas/pipeline";
import { DATE_ORDERS } from "@mas/read";
import { MAX_SENTENCES, METHODS, PARTS } from "@mas/summarize/schema";
import { KINDS } from "@mas/tree";
import { type Flag, flag, group, toggle, type ValuesOf } from "./flag.js";
import { day, expertFlags, names, parserName, path, paths, phrases, seconds, wholeNumber } from "./values.js";

const DAY_SECONDS = 86_400;

export const output = flag("-o, --output <file>", "write the result there, whole or not at all", path);

export function format<const Name extends string>(others: readonly Name[]): Flag<"text" | Name> {
  return flag<"text" | Name>("--format <name>", "the form of the result", ["text", ...others], "text");
}

export const SUMMARY_FORMAT = format(["json", "markdown", "html", "bullets", "timeline"]);
export type SummaryFormat = typeof SUMMARY_FORMAT.value;

export function budget(help: string, words: number): Flag<number> {
  return flag("--words <n>", help, wholeNumber(1, MAX_WORDS), words);
}

export function jobs(help: string): Flag<number | undefined> {
  return flag("--jobs <n>", help, wholeNumber(1, 1024));
}

export function port(byDefault: number): Flag<number> {
  return flag("--port <n>", "0 takes any free port", wholeNumber(0, 65_535), byDefault);
}

export function seed(purpose: string): Flag<number> {
  return flag("--seed <n>", purpose, wholeNumber(0, 2 ** 31 - 1), 1);
}

/** The same flag, under no heading. */
export function alone<Value>({ flags, description }: Flag<Value>): Flag<Value | undefined> {
  return flag<Value>(flags, description);
}

export const READING = group("Reading:", {
  encoding: flag("--encoding <label>", "the files' encoding, such as windows-1252 (default: UTF-8)"),
  textField: flag("--text-field <name>", "the column or key that holds the text"),
  titleField: flag("--title-field <name>", "the one that holds the title"),
  dateField: flag("--date-field <name>", "the one that holds the date"),
  dateOrder: flag("--date-order <order>", "how to read 01/02/2024", DATE_ORDERS),
});

export const FETCHING = group("The web:", {
  fetchLinks: toggle("--fetch-links", "fetch the articles that a feed's teasers link to"),
  fetchTimeout: flag("--fetch-timeout <seconds>", "give up on an address then", seconds, 20),
  cache: toggle("--no-cache", "keep no copies for conditional requests"),
});

export const MODELS = group("Models:", {
  models: flag("--models <folder>", "use the models that mas train wrote there", path),
  parser: flag("--parser <builtin|URL>", "the parser to use: ours, or a CoreNLP server", parserName),
});
export type ModelFlags = Partial<ValuesOf<typeof MODELS>>;

export const EDITOR = group("Your own language model:", {
  editor: flag("--editor <URL>", "let a model on this chat-completions server choose, cut and order"),
  editorModel: flag("--editor-model <name>", "the model's name there; a key goes in MAS_EDITOR_KEY"),
  editorTimeout: flag("--editor-timeout <seconds>", "the wait for one reply (default: 120)", seconds),
});

export const SUMMARY = group("Summary:", {
  words: budget("the word budget", 100) as Flag<number | undefined>,
  sentences: flag(
    "--sentences <n>",
    "a budget in sentences; alone, it lifts the word budget",
    wholeNumber(1, MAX_SENTENCES),
  ).implies({ words: undefined }),
  method: flag("--method <name>", "how to summarize", METHODS, "default"),
  kind: flag("--kind <kind>", "what the text is (default: told from it)", KINDS),
  by: flag("--by <part>", "a paragraph for each, within the one budget", PARTS),
  query: flag("--query <text>", "what you want to know"),
  known: flag("--known <file|folder>", "what you have already read (repeatable)", paths),
  language: flag("--language <code>", "the documents' language, such as de (default: detected)"),
  extractive: toggle("--extractive", "use whole sentences only"),
  without: flag("--without <expert>", "leave an expert out (repeatable)", names),
  expert: flag("--expert <package[=weight]>", "add an expert, by name or path (repeatable)", expertFlags),
  solver: flag("--solver <name>", "the ILP solver", ["auto", "js", "highs"] as const, "auto"),
  timeLimit: flag("--time-limit <seconds>", "stop solving then, with the best summary so far", seconds),
});
export type SummaryFlags = ValuesOf<typeof SUMMARY & typeof EDITOR & typeof MODELS>;

export const BRIEFING = group("Briefing:", {
  top: flag(
    "--top <n>",
    "summarize this many stories, and list the rest (default: all)",
    wholeNumber(0, 1e6),
  ),
  since: flag("--since <date>", "keep stories reported from then: 2024-03-12, yesterday, 3d", day),
  mute: flag("--mute <text>", "hide the stories about this word or phrase (repeatable)", phrases),
  memory: flag("--memory <file>", "remember what was told, and tell only what is new", path),
  jobs: jobs("stories at a time (default: by the input's size, up to 8)"),
});

export function cutTo(words: number | "all"): Flag<number | "all"> {
  const limit = (value: string): number | "all" => (value === "all" ? value : wholeNumber(1, 1e6)(value));
  const help = "cut the summaries and references to this many words";
  return flag("--words <n|all>", help, limit, words).helpGroup("Scoring:");
}

export const ROUGE = group("Scoring:", {
  words: cutTo("all"),
  unicode: toggle("--unicode", "keep non-ASCII letters, which the official scorer drops"),
  jackknife: toggle("--jackknife", "average the scores from leaving out each reference in turn"),
});

export const PARSER_TRAINING = group("Training a parser:", {
  epochs: flag("--epochs <n>", "passes over the trees", wholeNumber(1, 1000)),
  seed: seed("for the first weights and the order of the trees"),
  silver: flag("--silver <file|folder>", "more trees, made by another parser (repeatable)", paths),
  vectors: flag("--vectors <file>", "word vectors to start from, in GloVe's text format", path),
});

export const RELEVANCE_TRAINING = group("Training relevance:", {
  questions: flag("--questions <file>", "questions on the clusters, with their answers", path),
  teacher: flag("--teacher <name>", "also distil new word vectors from this model on the Hugging Face hub"),
});

// With one thread, a long input would stall every other.
const SERVICE_THREADS = Math.min(Math.max(availableParallelism(), 2), 8);
const upToADay = (value: string): number => Math.min(seconds(value), DAY_SECONDS);

export const LIMITS = group("Limits:", {
  jobs: jobs("requests at a time").default(SERVICE_THREADS, "one a core, from 2 to 8") as Flag<number>,
  maxQueue: flag("--max-queue <n>", "requests that may wait; more get 503", wholeNumber(0, 100_000), 64),
  maxSize: flag("--max-size <MB>", "a larger body gets 413", wholeNumber(1, 100), 10),
  timeout: flag("--timeout <seconds>", "a request that takes longer gets 504", upToADay, 60),
});
