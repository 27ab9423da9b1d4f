import { ness2 } from "@mas/ness2";
import { MAX_WORDS, prepare, type Recipe, type RunOptions, run } from "@mas/pipeline";
import { type Document, MasError, type Parser, type Summary } from "@mas/tree";
import { recipeOf } from "./customize.js";
import { type DocumentInput, skippingDatelines, toDocuments } from "./documents.js";
import { checkFields } from "./fields.js";
import { foreignRecipe, inOneLanguage, splitterFor } from "./languages.js";
import { lead } from "./lead.js";
import { type CheckedOptions, type SummarizeOptions, settle } from "./options.js";
import { BUILT_IN_EXPERTS, RECIPES } from "./recipes.js";
import { OPTIONS } from "./schema.js";

/** Summarizes the documents within the word budget. Whatever the caller can mend is thrown as a `MasError`. */
export async function summarize(
  input: string | readonly DocumentInput[],
  given: SummarizeOptions,
): Promise<Summary> {
  return (await prepareSummary(input, given))();
}

/**
 * Splits and annotates once, for a caller that steers one summary many times. What it gives takes the options of a
 * single run, such as `pins`, `bans`, `keep` and `draft`.
 */
export async function prepareSummary(
  input: string | readonly DocumentInput[],
  given: SummarizeOptions,
): Promise<(steering?: RunOptions) => Promise<Summary>> {
  const { documents, options, notes } = await checked(input, given);
  const { language = "en" } = options;
  const recipe = language === "en" ? recipeOf(options) : await foreignRecipe(language, options);
  const prepared = recipe && (await prepare(documents, recipe, options));
  return async (steering = {}) => {
    const all = { ...options, ...(checkFields(OPTIONS, steering) as RunOptions) };
    const summary = prepared ? await run(prepared, all) : await summarizeWithoutSolver(documents, all);
    return { ...summary, notes: [...notes, ...notesOnUnused(options, recipe), ...summary.notes] };
  };
}

async function checked(
  input: string | readonly DocumentInput[],
  given: SummarizeOptions,
): Promise<{ documents: Document[]; options: CheckedOptions; notes: string[] }> {
  const all = toDocuments(input);
  const options = checkFields(OPTIONS, given ?? {}) as SummarizeOptions;
  if (typeof options.parser?.split !== "function")
    throw new MasError("usage", 'Give a parser, or import summarize from "@mas/summarize/node".');
  const { documents, known, language, notes } = await inOneLanguage(
    all,
    toDocuments(options.known ?? []),
    options,
  );
  const own = language === "en" ? options.parser : splitterFor(language);
  const parser = options.skipDatelines === false ? own : skippingDatelines(own, [...documents, ...known]);
  return { documents, notes, options: { ...options, known, language, parser } };
}

/** Says so when the query or the known documents had no part in the summary. */
function notesOnUnused(
  { method = "default", query, known = [] }: SummarizeOptions,
  recipe: Recipe | undefined,
): string[] {
  const asked = (recipe?.experts ?? []).flatMap(({ expert, weight }) => (weight > 0 ? [expert] : []));
  // What an added expert reads is not known, so nothing is claimed of it.
  if (method.startsWith("ness2") || asked.some((expert) => !BUILT_IN_EXPERTS.includes(expert))) return [];
  const isAsked = (name: string): boolean => asked.some((expert) => expert.name === name);
  const subject = method === "default" ? "Without focus, the default method" : `The ${method} method`;
  return [
    ...(query?.trim() && !isAsked("focus") && !isAsked("answers") ? [`${subject} ignores the query.`] : []),
    ...(known.length > 0 && !isAsked("focus") ? [`${subject} ignores the known documents.`] : []),
  ];
}

async function summarizeWithoutSolver(
  documents: readonly Document[],
  options: CheckedOptions,
): Promise<Summary> {
  refuseSolverOptions(options);
  const { method, parser, sentences, query, known, signal, onProgress } = options;
  const { reading } = await prepare(documents, { name: `${method}`, experts: [] }, options);
  const words = options.words ?? (sentences === undefined ? reading.words : MAX_WORDS);
  if (method === "lead") return lead({ ...reading, words }, sentences);
  onProgress?.({ stage: "parse", done: 0, total: 1 });
  const sharingSentences: Parser = {
    split: (texts) => (texts === reading.documents ? [...reading.sentences] : parser.split(texts)),
    parse: (...args) => parser.parse(...args),
  };
  return ness2(reading.documents, {
    parser: sharingSentences,
    words,
    sentences,
    query,
    known,
    signal,
    greedy: method === "ness2-greedy",
  });
}

function refuseSolverOptions(options: SummarizeOptions): void {
  const { method, experts, without } = settle(options);
  const { pins = [], bans = [], keep = [] } = options;
  const remedy = `Choose from ${Object.keys(RECIPES).join(", ")}`;
  if (experts.length + without.length > 0) {
    throw new MasError("usage", `The method ${method} has no experts to add or leave out. ${remedy}.`);
  }
  if (pins.length + bans.length + keep.length > 0) {
    throw new MasError("usage", `The method ${method} cannot pin or ban a sentence. ${remedy}.`);
  }
}
