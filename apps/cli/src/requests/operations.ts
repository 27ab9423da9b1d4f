// What the HTTP service and the MCP server do for a caller.
import { type BriefOptions, type BriefResult, brief, type Summarizer } from "@mas/brief";
import { openParser } from "@mas/jobs/summarizer";
import { readDocuments } from "@mas/read";
import { type PassagesOptions, passages, type SummarizeOptions, summarize } from "@mas/summarize";
import { type Document, MasError, type Summary } from "@mas/tree";
import { day } from "../flags/values.js";
import type { Models } from "../settings.js";
import type { SentDocument } from "./fields.js";

type Options = Omit<SummarizeOptions, "parser" | "onProgress">;

/** A request's documents, once they have been read. */
export interface Input {
  readonly documents: readonly Document[];
  readonly known: readonly Document[];
}

export async function summaryFor(request: Input & Options, { parser, models }: Models): Promise<Summary> {
  const { documents, ...options } = request;
  return summarize(documents, { ...options, models, parser: await openParser(parser), skipDatelines: false });
}

export function passagesFor(request: Input & PassagesOptions, { models }: Models): Promise<Summary> {
  const { documents, known, ...options } = request;
  return passages(documents, { ...options, models, skipDatelines: false });
}

export function briefingFor(request: Input & BriefOptions & Options, models: Models): Promise<BriefResult> {
  const { top, since, mute, memory, onProgress, onWarning, ...forEachStory } = request;
  const summarize: Summarizer = (documents, own) =>
    summaryFor({ ...forEachStory, ...own, documents }, models);
  return brief(request.documents, {
    ...request,
    since: since === undefined ? since : dayOf(since),
    summarize,
  });
}

function dayOf(since: string): string {
  try {
    return day(since);
  } catch (cause) {
    throw new MasError("usage", `Wrong value for since. ${(cause as Error).message}`, { cause });
  }
}

/** Text that is sent gets the same clean-up and limits as a JSON file called `name`. */
export async function readSent(
  name: string,
  sent: readonly SentDocument[] = [],
  onWarning?: (message: string) => void,
): Promise<Document[]> {
  if (sent.length === 0) return [];
  const json = JSON.stringify(sent.map((each) => (typeof each === "string" ? { text: each } : each)));
  const file = { name, contentType: "application/json", bytes: new TextEncoder().encode(json) };
  return readDocuments(file, { textField: "text", onWarning }).catch((error: Error) => {
    // A caller has no flags to give.
    error.message = error.message.replace(/Choose with --date-order.*/, "Write it as YYYY-MM-DD.");
    throw error;
  });
}
