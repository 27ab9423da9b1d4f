import type { ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";
import { jsonLines } from "./lines.js";

export interface LabelledQuestion {
  /** The id of the cluster that it is asked of. */
  readonly cluster: string;
  readonly question: string;
  /** Matches the answer, in any letter case. Absent when the cluster has none. */
  readonly answer?: RegExp;
}

const NO_QUESTION =
  'this is not a question. Write {"cluster", "question", "answer"}, with a pattern or null for the answer.';
const NO_PATTERN =
  "the answer is not a regular expression. Put \\\\ before each bracket that is meant as text.";

/** One question a line. */
export async function readQuestions(path: string, options: ReadOptions = {}): Promise<LabelledQuestion[]> {
  const rows: LabelledQuestion[] = [];
  for await (const { place, parse } of jsonLines(path, options.encoding)) {
    const { cluster, question, answer }: Record<string, unknown> = Object(parse());
    const isAnswer = answer === null || (typeof answer === "string" && answer !== "");
    if (typeof cluster !== "string" || typeof question !== "string" || !isAnswer)
      throw refusal(place, NO_QUESTION);
    try {
      rows.push({ cluster, question, answer: answer === null ? undefined : new RegExp(answer, "i") });
    } catch (cause) {
      throw refusal(place, NO_PATTERN, cause);
    }
  }
  return rows;
}
