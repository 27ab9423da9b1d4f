import { splitSentences } from "@mas/parser";
import { type Recipe, withFlatTree } from "@mas/pipeline";
import { languageName, withLanguages } from "@mas/text";
import { type Document, MasError, type Parser } from "@mas/tree";
import { customized } from "./customize.js";
import type { RecipeOptions } from "./options.js";
import { RECIPES } from "./recipes.js";

const IN_ANY_LANGUAGE = ["default", "coverage", "lead"];
const NAMED_DOCUMENTS = 3;

export interface OneLanguage {
  readonly language: string;
  readonly documents: Document[];
  readonly known: Document[];
  /** What was left out. */
  readonly notes: string[];
}

/** Keeps the documents in the language that has most text. A method that reads only English keeps the English ones. */
export async function inOneLanguage(
  input: readonly Document[],
  known: readonly Document[],
  { language: given, method = "default" }: { readonly language?: string; readonly method?: string },
): Promise<OneLanguage> {
  const all = await withLanguages([...input, ...known], given);
  const [fresh, old] = [all.slice(0, input.length), all.slice(input.length)];
  const lengths = new Map<string, number>();
  for (const { language = "en", text } of fresh)
    lengths.set(language, (lengths.get(language) ?? 0) + text.length);
  const [[commonest] = ["en"]] = [...lengths].sort(([, a], [, b]) => b - a);
  const language = IN_ANY_LANGUAGE.includes(method) ? commonest : "en";
  if (language !== commonest && !lengths.has(language)) {
    const problem = `The method ${method} reads only English, and this is ${languageName(commonest)}.`;
    throw new MasError("input", `${problem} These methods read it: ${IN_ANY_LANGUAGE.join(", ")}.`);
  }
  const isKept = (document: Document): boolean => (document.language ?? "en") === language;
  const noteOn = (documents: readonly Document[], action: string): string[] => {
    const others = documents.filter((document) => !isKept(document));
    if (others.length === 0) return [];
    const names = others
      .slice(0, NAMED_DOCUMENTS)
      .map((one) => `${one.id} (${languageName(one.language ?? "en")})`);
    const more = others.length > names.length ? ` and ${others.length - names.length} more` : "";
    return [`This is in ${languageName(language)}, so it ${action} ${names.join(", ")}${more}.`];
  };
  const notes = [...noteOn(fresh, "leaves out"), ...noteOn(old, "was not compared with")];
  return { language, documents: fresh.filter(isKept), known: old.filter(isKept), notes };
}

/** Splits every text as this language, the query too, and parses nothing. */
export function splitterFor(language: string): Parser {
  return {
    split: (texts) =>
      splitSentences(language === "en" ? texts : texts.map((text) => ({ ...text, language }))),
    parse: async (sentences) => sentences.map(withFlatTree),
  };
}

/** A method's recipe outside English. The experts that read English stay in it, at no weight. */
export async function foreignRecipe(language: string, options: RecipeOptions): Promise<Recipe | undefined> {
  const english = RECIPES[options.method ?? "default"];
  if (!english) return undefined;
  const own = (await import("@mas/languages")).recipeIn(language);
  const absent = english.experts
    .filter(({ expert }) => !own.experts.some((each) => each.expert.name === expert.name))
    .map(({ expert: { name, version } }) => ({ expert: { name, version, model: null }, weight: 0 }));
  const writer = english.writer && own.writer;
  // A model folder's weights were tuned on English.
  return customized(
    { ...own, name: english.name, experts: [...own.experts, ...absent], writer },
    { ...options, models: {} },
  );
}
