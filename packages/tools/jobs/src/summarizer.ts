import { type BuiltinParser, createParser } from "@mas/parser";
import { loadParser } from "@mas/parser/node";
import { type SummarizeOptions, summarize } from "@mas/summarize";
import type { Parser } from "@mas/tree";
import { failureOf } from "./failure.js";
import type { Job, Outcome, ParserChoice, Settings } from "./job.js";

const opened = new WeakMap<ParserChoice, Promise<Parser>>();

/** Opens each choice once. */
export function openParser(choice: ParserChoice): Promise<Parser> {
  const parser =
    opened.get(choice) ?? (choice.kind === "server" ? coreNlpAt(choice.url) : openOwnParser(choice));
  opened.set(choice, parser);
  return parser;
}

async function coreNlpAt(url: string): Promise<Parser> {
  return (await import("@mas/parser/corenlp")).coreNlpParser(url);
}

export async function openOwnParser(
  choice: Exclude<ParserChoice, { kind: "server" }>,
): Promise<BuiltinParser> {
  if (choice.kind === "builtin") return loadParser();
  return createParser(Buffer.from(choice.base64, "base64"), choice.source);
}

/** Runs a job in this thread. A failure is its outcome, and is never thrown. */
export async function runJob(
  { documents, query, known }: Omit<Job, "id">,
  settings: Settings,
  given: Partial<Pick<SummarizeOptions, "experts" | "parser" | "onProgress">>,
): Promise<Outcome> {
  try {
    const parser = given.parser ?? (await openParser(settings.parser));
    const options = { ...settings.options, ...given, parser, query, known, skipDatelines: false };
    if (!settings.editor) return { summary: await summarize(documents, options) };
    const { summarizeWithEditor } = await import("./editor/summarize.js");
    return { summary: await summarizeWithEditor(documents, options, settings.editor) };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}
