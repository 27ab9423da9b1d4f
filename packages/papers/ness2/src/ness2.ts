import {
  assembleSummary,
  type Document,
  isWordlike,
  MasError,
  type Parser,
  type RawSentence,
  type Summary,
} from "@mas/tree";
import { analyze } from "./analyze.js";
import { candidatesOf, isStatement, wordingOf } from "./candidates.js";
import { lemmaLists, rank } from "./criteria.js";
import { lemmasOf } from "./lemmas.js";
import { chronologically } from "./order.js";
import { type Selection, selectGreedily, selectInTwoSteps, selectSentences } from "./select.js";

export interface Ness2Options {
  readonly parser: Parser;
  /** The budget. The default is 100. */
  readonly words?: number;
  /** A budget in sentences. Alone it lifts the limit on words; with `words`, both hold. */
  readonly sentences?: number;
  /** The topic. */
  readonly query?: string;
  /** What the reader has already seen: the paper's part A. */
  readonly known?: readonly Document[];
  /** Take the best sentences one by one (RALI2), not the best combination (RALI1). */
  readonly greedy?: boolean;
  readonly signal?: AbortSignal;
}

/** Summarizes the documents in whole sentences, by the method of Genest, Lapalme, Nerima and Wehrli (2009). */
export async function ness2(documents: readonly Document[], options: Ness2Options): Promise<Summary> {
  const { sentences: most, words: budget = most === undefined ? 100 : Number.MAX_SAFE_INTEGER } = options;
  const { parser, query = "", known = [], greedy = false, signal } = options;
  checkInput(documents, budget, most);
  signal?.throwIfAborted();
  const split = (texts: readonly Document[]): RawSentence[] =>
    parser.split(texts).filter(({ text }) => isWordlike(text));
  const sentences = split(documents);
  if (sentences.length === 0) throw new MasError("input", "The documents have no text to summarize.");
  const knownSentences = split(known.map(({ text }, at) => ({ id: String(at), text })));
  const topic = await parser.parse(split([{ id: "query", text: query }]), { signal });

  const context = { parser, topic, budget, signal };
  const { parsed, frequent } = await analyze(sentences, context);
  const old = knownSentences.length > 0 ? await analyze(knownSentences, context) : undefined;
  const topicLemmas = new Set(topic.flatMap((sentence) => [...lemmasOf(sentence).keys()]));
  const lists = lemmaLists(frequent, topicLemmas, old?.frequent);

  const seen = new Set(knownSentences.map(wordingOf));
  const fitting = candidatesOf(parsed, documents, budget);
  const unseen = fitting.filter(({ sentence }) => !seen.has(wordingOf(sentence)));
  const pool = unseen.length > 0 ? unseen : fitting;
  const statements = pool.filter(({ sentence }) => isStatement(sentence));
  // Notes and lists are mostly not statements, and must be summarized as they are.
  const ranked = rank(statements.length * 2 >= pool.length ? statements : pool, lists);
  const select: Selection<(typeof ranked)[number]> = (from, room) =>
    greedy ? selectGreedily(from, room) : selectInTwoSteps(from, room, lists);
  const chosen = most === undefined ? select(ranked, budget) : selectSentences(ranked, most, budget, select);

  const order = chronologically(documents);
  const notes: string[] = [];
  if (unseen.length === 0) notes.push("Every sentence that fits the budget is also in the known documents.");
  if (query.trim() && !fitting.some(({ lemmas }) => [...topicLemmas].some((lemma) => lemmas.has(lemma)))) {
    notes.push(
      "No sentence that fits the budget has a content word of the query, so the query had no effect.",
    );
  }
  return assembleSummary({
    method: greedy ? "ness2-greedy" : "ness2",
    status: "heuristic",
    gap: 0,
    sentences: chosen
      .sort((a, b) => order(a.sentence, b.sentence))
      .map(({ printed, scores }) => ({ ...printed, rules: [], scores })),
    documents,
    sentenceCount: { total: sentences.length, considered: parsed.length },
    notes,
  });
}

function checkInput(documents: readonly Document[], budget: number, sentences = 1): void {
  if (!Number.isSafeInteger(sentences) || sentences < 1)
    throw new MasError("usage", `Give sentences as a whole number, 1 or more, not ${sentences}.`);
  if (!Number.isSafeInteger(budget) || budget < 1) {
    throw new MasError("usage", `The budget must be a whole number of words, 1 or more, not ${budget}.`);
  }
  const ids = new Set<string>();
  for (const { id } of documents) {
    if (ids.has(id)) throw new MasError("input", `Two documents have the id "${id}". Give each its own.`);
    ids.add(id);
  }
}
