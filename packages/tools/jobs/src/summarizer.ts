import type { Expert } from "@mas/experts";
import { type BuiltinParser, createParser } from "@mas/parser";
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
  if (choice.kind !== "server") return openOwnParser(choice);
  return (await import("@mas/parser/corenlp")).coreNlpParser(choice.url);
}

export async function openOwnParser(
  choice: Exclude<ParserChoice, { kind: "server" }>,
): Promise<BuiltinParser> {
  if (choice.kind === "builtin") return loadParser();
  return createParser(Buffer.from(choice.base64, "base64"), choice.source);
}

/** Unless a parser is given, it loads the settings' parser once, at the first job. */
export function createSummarizer(settings: Settings, experts: readonly Expert[], given?: Parser): Summarizer {
  let parser: Parser | Promise<Parser> | undefined = given;
  return async ({ documents, query, known }, onProgress) => {
    try {
      parser ??= openParser(settings.parser);
      const options = {
        ...settings.options,
        parser: await parser,
        experts,
        query,
        known,
        onProgress,
        skipDatelines: false,
      };
      if (!settings.editor) return { summary: await summarize(documents, options) };
      const { summarizeWithEditor } = await import("./editor/summarize.js");
      return { summary: await summarizeWithEditor(documents, options, settings.editor) };
    } catch (error) {
      return { failure: failureOf(error) };
    }
  };
}
