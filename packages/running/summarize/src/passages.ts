import { annotationOf, type Reading } from "@mas/experts";
import { copiesOf, prepare } from "@mas/pipeline";
import { leansOnPrevious, type Relevance, relevance } from "@mas/relevance";
import {
  assembleSummary,
  countWords,
  MasError,
  printSentence,
  type RawSentence,
  type Summary,
} from "@mas/tree";
import { type DocumentInput, skippingDatelines, toDocuments } from "./documents.js";
import { checkFields } from "./fields.js";
import { inOneLanguage, splitterFor } from "./languages.js";
import type { SummarizeOptions } from "./options.js";
import { PASSAGES_OPTIONS } from "./schema.js";

export interface PassagesOptions
  extends Pick<SummarizeOptions, "language" | "models" | "signal" | "skipDatelines"> {
  /** A question, key words or a topic. */
  readonly query: string;
  /** From 1 to 5,000. The default is 300. */
  readonly words?: number;
}

const RECIPE = { name: "passages", experts: [], annotators: [relevance] };
/** Filling stops when this many sentences in a row do not fit, since a later one that fits would be a fragment. */
const MOST_MISSES = 8;

/**
 * Fills the budget with the sentences that bear on the query, word for word and in source order. Each paragraph of
 * the result is an unbroken stretch of one document.
 */
export async function passages(
  input: string | readonly DocumentInput[],
  given: PassagesOptions,
): Promise<Summary> {
  const fields = PASSAGES_OPTIONS satisfies Record<keyof PassagesOptions, unknown>;
  const options = checkFields(fields, given ?? {}) as PassagesOptions;
  if (!/[\p{L}\p{N}]/u.test(options.query ?? ""))
    throw new MasError("usage", "Give a query: a question, key words or a topic.");
  const { words = 300, skipDatelines = true } = options;
  const { documents, language, notes } = await inOneLanguage(toDocuments(input), [], options);
  const parser = skipDatelines ? skippingDatelines(splitterFor(language), documents) : splitterFor(language);
  const recipe = language === "en" ? RECIPE : { ...RECIPE, annotators: [] };
  const { reading } = await prepare(documents, recipe, { ...options, words, parser });
  const { bearings, answered } = await bearingsOf(reading, language);
  const ranking = reading.sentences
    .filter(({ id }) => bearings[id] > 0)
    .sort((a, b) => bearings[b.id] - bearings[a.id]);
  const chosen = fill(ranking, reading.sentences, words);
  if (chosen.length === 0 && ranking.length > 0)
    throw new MasError("budget", `No passage fits in a budget of ${words}. Allow more words.`);

  const isChosen = new Set(chosen.map(({ id }) => id));
  const isBestLeftOut = answered !== false && ranking.length > 0 && !isChosen.has(ranking[0].id);
  return assembleSummary({
    method: "passages",
    sentences: chosen.map((sentence, at) => ({
      ...printSentence(sentence),
      ...(at > 0 && (sentence.index === 0 || !isChosen.has(sentence.id - 1)) && { startsParagraph: true }),
      rules: [],
      scores: { relevance: bearings[sentence.id] },
    })),
    documents: reading.documents,
    sentenceCount: { total: reading.sentences.length, considered: reading.sentences.length },
    answered,
    notes: isBestLeftOut
      ? [...notes, "The likeliest answer is longer than the budget. Allow more words."]
      : notes,
  });
}

/** Outside English, the query's words show where to look, but not that a sentence answers. */
async function bearingsOf(
  reading: Reading,
  language: string,
): Promise<Pick<Relevance, "bearings"> & Pick<Summary, "answered">> {
  if (language === "en") return annotationOf(reading, relevance) as Relevance;
  const bearings = (await import("@mas/languages")).bearingsIn(reading, language);
  return { bearings, answered: bearings.some(Boolean) ? undefined : false };
}

/** Takes each sentence in turn if it fits and repeats none that is taken. The result is in source order. */
function fill(ranking: readonly RawSentence[], all: readonly RawSentence[], words: number): RawSentence[] {
  const chosen: RawSentence[] = [];
  let left = words;
  const take = (sentence: RawSentence): boolean => {
    const length = countWords(sentence.text);
    if (length > left || copiesOf([sentence], chosen).length > 0) return false;
    chosen.push(sentence);
    left -= length;
    return true;
  };
  let misses = 0;
  for (const sentence of ranking) {
    misses = countWords(sentence.text) > left && chosen.length > 0 ? misses + 1 : 0;
    if (misses === MOST_MISSES) break;
    if (take(sentence) && leansOnPrevious(sentence)) take(all[sentence.id - 1]);
  }
  return chosen.sort((a, b) => a.id - b.id);
}
