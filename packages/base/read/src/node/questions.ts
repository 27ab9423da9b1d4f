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

/** One question a line. */
export async function readQuestions(path: string, options: ReadOptions = {}): Promise<LabelledQuestion[]> {
  const rows: LabelledQuestion[] = [];
  for await (const { place, parse } of jsonLines(path, options.encoding)) {
    const { cluster, question, answer }: Record<string, unknown> = Object(parse());
    const isAnswer = answer === null || (typeof answer === "string" && answer !== "");
    if (typeof cluster !== "string" || typeof question !== "string" || !isAnswer) {
      throw refusal(
        place,
        'this is not a question. Write {"cluster", "question", "answer"}, with a pattern or null for the answer.',
      );
    }
    try {
      rows.push({ cluster, question, answer: answer === null ? undefined : new RegExp(answer, "i") });
    } catch {
      throw refusal(
        place,
        "the answer is not a regular expression. Put \\\\ before each bracket that is meant as text.",
      );
    }
  }
  return rows;
}
