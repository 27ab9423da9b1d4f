import type { Expert } from "@mas/experts";
import { createParser } from "@mas/parser";
import { loadParser } from "@mas/parser/node";
import { type Progress, summarize } from "@mas/summarize";
import type { Parser } from "@mas/tree";
import { failureOf } from "./failure.js";
import type { Job, Outcome, ParserChoice, Settings } from "./job.js";

export type Summarizer = (
  job: Omit<Job, "id">,
  onProgress?: (progress: Progress) => void,
) => Promise<Outcome>;

export async function openParser(choice: ParserChoice): Promise<Parser> {
  if (choice.kind === "builtin") return loadParser();
  if (choice.kind === "server") return (await import("@mas/parser/corenlp")).coreNlpParser(choice.url);
  return createParser(Buffer.from(choice.base64, "base64"), choice.source);
}

/** Loads the parser once, at the first job. */
export function createSummarizer(settings: Settings, experts: readonly Expert[]): Summarizer {
  let parser: Promise<Parser> | undefined;
  return async ({ documents, query, known }, onProgress) => {
    try {
      parser ??= openParser(settings.parser);
      const options = { ...settings.options, parser: await parser, experts, query, known, onProgress };
      return { summary: await summarize(documents, options) };
    } catch (error) {
      return { failure: failureOf(error) };
    }
  };
}
