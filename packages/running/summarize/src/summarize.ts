import { kindOf } from "@mas/expert-kinds/kind";
import { ness2 } from "@mas/ness2";
import { DEFAULT_WORDS, MAX_WORDS, prepare, type Recipe, type RunOptions, run } from "@mas/pipeline";
import { assembleSummary, type Document, type Kind, MasError, type Parser, type Summary } from "@mas/tree";
import { recipeOf } from "./customize.js";
import { type DocumentInput, skippingDatelines, toDocuments } from "./documents.js";
import { checkFields } from "./fields.js";
import { foreignRecipe, inOneLanguage, splitterFor } from "./languages.js";
import { lead } from "./lead.js";
import { notesOnLength, notesOnUnused } from "./notes.js";
import type { CheckedOptions, SummarizeOptions } from "./options.js";
import { isWithin, type Part, partsOf, sectionAsked, summarizeParts } from "./parts.js";
import { RECIPES } from "./recipes.js";
import { OPTIONS } from "./schema.js";

/** The kinds of text in which a query may name a section by its heading. */
const HEADED: readonly Kind[] = ["manual", "report", "paper"];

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
  const { by, kind, query, language } = options;
  const section = kind && HEADED.includes(kind) && !by ? sectionAsked(documents, query) : undefined;
  let whole = by || section ? undefined : await prepareWhole(documents, options);
  const summarizePart = async (part: Part, steered: CheckedOptions): Promise<Summary> => {
    const { parser } = (await checked([part.document], { ...given, language })).options;
    const own = { ...steered, parser, bans: steered.bans?.filter((passage) => isWithin(passage, part)) };
    return (await prepareWhole([part.document], own))(own);
  };
  const write = async (all: CheckedOptions): Promise<Summary> => {
    const isPinned = Boolean(all.pins?.length || all.keep?.length);
    if (by && (isPinned || all.sentences || all.draft))
      throw new MasError("usage", `A summary by ${by} takes a budget in words, and no pins or other drafts.`);
    if (by)
      return summarizeParts(partsOf(documents, by), documents, all.words ?? DEFAULT_WORDS, (part, words) =>
        summarizePart(part, { ...all, words }),
      );
    if (!section || isPinned) {
      whole ??= await prepareWhole(documents, options);
      return whole(all);
    }
    const answer = await summarizePart(section, { ...all, query: undefined });
    const notes = [`The answer is from the section "${section.label}".`, ...answer.notes];
    return assembleSummary({ ...answer, documents, notes, answered: true });
  };
  return async (steering = {}) => {
    const summary = await write({ ...options, ...(checkFields(OPTIONS, steering) as RunOptions) });
    const allNotes = [...notes, ...summary.notes, ...notesOnLength(summary, options)];
    return { ...summary, ...(kind && { kind }), notes: allNotes };
  };
}

async function prepareWhole(
  documents: readonly Document[],
  options: CheckedOptions,
): Promise<(steered: CheckedOptions) => Promise<Summary>> {
  const recipe = await recipeFor(options);
  const prepared = recipe && (await prepare(documents, recipe, options));
  return async (steered) => {
    const summary = prepared
      ? await run(prepared, steered)
      : await summarizeWithoutSolver(documents, steered);
    return { ...summary, notes: [...notesOnUnused(options, recipe), ...summary.notes] };
  };
}

async function recipeFor(options: CheckedOptions): Promise<Recipe | undefined> {
  const { language = "en", kind = "news" } = options;
  if (language !== "en") return foreignRecipe(language, options);
  return kind === "news" ? recipeOf(options) : (await import("./kinds.js")).recipeOfKind(kind, options);
}

async function checked(
  input: string | readonly DocumentInput[],
  given: SummarizeOptions,
): Promise<{ documents: Document[]; options: CheckedOptions; notes: string[] }> {
  const all = toDocuments(input);
  const fields = OPTIONS satisfies Record<keyof SummarizeOptions, unknown>;
  const options = checkFields(fields, given ?? {}) as SummarizeOptions;
  if (typeof options.parser?.split !== "function")
    throw new MasError("usage", 'Give a parser, or import summarize from "@mas/summarize/node".');
  const seen = toDocuments(options.known ?? []);
  const { documents, known, language, notes } = await inOneLanguage(all, seen, options);
  const own = language === "en" ? options.parser : splitterFor(language);
  const parser = options.skipDatelines === false ? own : skippingDatelines(own, [...documents, ...known]);
  const tellsKinds = language === "en" && (options.method ?? "default") === "default";
  if (options.kind && !tellsKinds)
    notes.push("The kind is ignored: only the default method reads it, and only in English.");
  const kind = tellsKinds ? (options.kind ?? kindOf(documents)) : undefined;
  return { documents, notes, options: { ...options, known, language, parser, kind } };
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
  const greedy = method === "ness2-greedy";
  return ness2(reading.documents, {
    parser: sharingSentences,
    words,
    sentences,
    query,
    known,
    signal,
    greedy,
  });
}

function refuseSolverOptions(options: SummarizeOptions): void {
  const { method, experts = [], without = [], pins = [], bans = [], keep = [] } = options;
  const remedy = `Choose from ${Object.keys(RECIPES).join(", ")}`;
  if (experts.length + without.length > 0) {
    throw new MasError("usage", `The method ${method} has no experts to add or leave out. ${remedy}.`);
  }
  if (pins.length + bans.length + keep.length > 0) {
    throw new MasError("usage", `The method ${method} cannot pin or ban a sentence. ${remedy}.`);
  }
}
