import { sumOf } from "@mas/experts";
import { MasError, type RawSentence } from "@mas/tree";
import manifest from "../package.json" with { type: "json" };
import { writeModel } from "./model-file.js";
import { indexPassages } from "./passages.js";
import { type LazyModel, loadWhole, shippedModel } from "./shipped.js";
import { distil, type Teacher } from "./training/distil.js";
import { examplesOf, type LabelledQuestion } from "./training/examples.js";
import { fitPhrasing } from "./training/fit-phrasing.js";
import { FOLDS, fitRankers } from "./training/fit-rankers.js";

export type { Teacher };

export interface QuestionCluster {
  /** The name of the corpus that it came from. */
  readonly corpus: string;
  readonly sentences: readonly RawSentence[];
  readonly questions: readonly LabelledQuestion[];
}

export interface TrainOptions {
  /** The terms of the training data, for the manifest. */
  readonly terms: string;
  /** Makes a new word table, from the text of all the clusters. */
  readonly teacher?: Teacher;
  /** Without a teacher, this model's table is kept. The default is the shipped one. */
  readonly base?: LazyModel;
  readonly onProgress?: (done: number, total: number) => void;
}

/** Of each sort: with an answer, and without. */
const MIN_QUESTIONS = 10;
/** Fewer questions than this teach the rankers alone, and not how questions are put. */
const PHRASING_QUESTIONS = 1000;
const TABLE_TERMS = " The word table: ";

/** Gives the contents of `relevance.bin`, and what was measured on clusters left out. */
export async function trainRelevance(
  clusters: readonly QuestionCluster[],
  { terms, teacher, base = shippedModel, onProgress }: TrainOptions,
): Promise<{ bytes: Uint8Array; scores: Readonly<Record<string, number>> }> {
  const asked = clusters.filter(({ questions }) => questions.length > 0);
  checkEnough(asked);
  const kept = teacher ? undefined : await base.load();
  const texts = clusters.map(({ sentences }) => sentences);
  const table = kept?.model.table ?? (await distil(texts, teacher as Teacher, onProgress));
  const indexed = asked.map(({ sentences, questions }) => ({
    index: indexPassages(sentences, table),
    questions,
  }));
  const learnsPhrasing = asked.flatMap(({ questions }) => questions).length >= PHRASING_QUESTIONS;
  const phrasing = learnsPhrasing ? fitPhrasing(indexed, table) : kept?.model.phrasing;
  const borrowed = learnsPhrasing ? undefined : (await loadWhole(kept ? base : shippedModel)).phrasing;
  // The rankers must see the phrasing as it works on new questions, so each fold's comes from the others.
  const examples = Array.from({ length: FOLDS }, (_, fold) => {
    const others = indexed.filter((_, at) => at % FOLDS !== fold);
    const model = { table, phrasing: borrowed ?? fitPhrasing(others, table) };
    return indexed
      .filter((cluster) => !others.includes(cluster))
      .flatMap((cluster) => examplesOf(cluster, model, fold));
  }).flat();
  const { rankers, scores } = fitRankers(examples);
  const corpora = (teacher ? clusters : asked).map(({ corpus }) => corpus);
  const trainedOn = [...new Set([...corpora, ...(teacher ? [teacher.name] : (kept?.trainedOn ?? []))])];
  const tableTerms = kept?.terms.split(TABLE_TERMS).at(-1);
  const allTerms = tableTerms && !terms.includes(tableTerms) ? `${terms}${TABLE_TERMS}${tableTerms}` : terms;
  const bytes = writeModel(
    { version: manifest.version, trainedOn, terms: allTerms, scores },
    { table, phrasing, rankers },
  );
  return { bytes, scores };
}

function checkEnough(clusters: readonly QuestionCluster[]): void {
  const matched = clusters.map(({ questions, sentences }) =>
    sumOf(questions, ({ answer }) => sentences.some(({ text }) => answer?.test(text))),
  );
  const answerable = sumOf(matched, Number);
  const unanswerable = sumOf(clusters, ({ questions }) => sumOf(questions, ({ answer }) => !answer));
  const answering = sumOf(matched, Boolean);
  if (answering >= FOLDS && Math.min(answerable, unanswerable) >= MIN_QUESTIONS) return;
  throw new MasError(
    "input",
    `Too little data: ${answerable} questions have their answer in ${answering} clusters, and ${unanswerable} have none. Give ${MIN_QUESTIONS} of each sort, on ${FOLDS} clusters.`,
  );
}
