// Trains the shipped relevance model. It keeps the word table, which only a teacher can make, and learns the rest.
import { splitSentences } from "../packages/base/parser/src/index.js";
import type { Document } from "../packages/base/tree/src/index.js";
import { type QuestionCluster, trainRelevance } from "../packages/evidence/relevance/src/train.js";
import { clustersIn } from "./data/corpora.js";
import { trainingEvents } from "./data/left-out.js";
import { jsonLinesOf } from "./data/lines.js";
import { save } from "./data/save.js";

const TERMS =
  "NIST's TAC data, offered for research under NIST's agreement; news from Baly et al. (2020), WCEP, Giveme5W1H and ECB+. The articles belong to their publishers. The questions are model-labelled.";

/** A line of labels/questions.jsonl. */
interface Row {
  readonly cluster: string;
  readonly question: string;
  /** One place for each wording of the answer. Empty if the articles have none. */
  readonly answers: readonly (readonly [document: string, start: number, end: number])[];
}

/** Matches the marked wordings wherever they recur. */
function patternOf({ question, answers }: Row, documents: readonly Document[]): RegExp | undefined {
  const wordings = answers.map(([document, start, end]) => {
    const text = documents.find(({ id }) => id === document)?.text ?? "";
    const isInsideWord = (at: number): boolean => /^\p{L}\p{L}$/u.test(text.slice(at - 1, at + 1));
    if (end > text.length || isInsideWord(start) || isInsideWord(end))
      throw new Error(`The answer to "${question}" has moved in ${document}. Mend labels/questions.jsonl.`);
    return text
      .slice(start, end)
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replace(/\s+/g, "\\s+");
  });
  if (wordings.length === 0) return undefined;
  return new RegExp(`(?<!\\w|\\d[.,])(?:${wordings.join("|")})(?!\\w|[.,]\\d)`, "i");
}

/** The clusters that the project's own questions ask of. None shares an article with a set that is for measuring. */
async function labelledQuestions(): Promise<QuestionCluster[]> {
  const rows = jsonLinesOf<Row>("labels/questions.jsonl");
  const corpora = { tac2009: await clustersIn("corpora/tac2009"), events: await trainingEvents() };
  return Object.entries(corpora).flatMap(([corpus, clusters]) =>
    clusters.flatMap(({ id, documents }) => {
      const questions = rows
        .filter(({ cluster }) => cluster === id)
        .map((row) => ({ question: row.question, answer: patternOf(row, documents) }));
      return questions.length > 0 ? [{ corpus, sentences: splitSentences(documents), questions }] : [];
    }),
  );
}

const { bytes, scores } = await trainRelevance(await labelledQuestions(), { terms: TERMS });
save("packages/evidence/relevance/models/relevance.bin", bytes);
console.log("relevance", scores);
