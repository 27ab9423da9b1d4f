import { type BriefOptions, type BriefResult, brief, type Summarizer } from "@mas/brief";
import { openParser } from "@mas/jobs/summarizer";
import { readDocuments } from "@mas/read";
import { passages, summarize } from "@mas/summarize";
import type { DATA_OPTIONS } from "@mas/summarize/schema";
import { type Document, MasError, type Parser, type Summary } from "@mas/tree";
import { day } from "../flags/values.js";
import type { Models } from "../settings.js";
import type { BRIEF_OPTIONS, PASSAGES_OPTIONS, SentDocument, ValuesOf } from "./fields.js";

export interface Input {
  readonly documents: readonly Document[];
  readonly known: readonly Document[];
}

type BriefRequest = ValuesOf<typeof BRIEF_OPTIONS> &
  Pick<BriefOptions, "memory" | "signal" | "onProgress" | "onWarning">;
type Stoppable = { readonly signal?: AbortSignal };

/** What the HTTP service and the MCP server do for a caller, on documents that have been read. */
export interface Operations extends Pick<Models, "models"> {
  loadParser(): Promise<Parser>;
  summarize(input: Input, request: ValuesOf<typeof DATA_OPTIONS> & Stoppable): Promise<Summary>;
  passages(input: Input, request: ValuesOf<typeof PASSAGES_OPTIONS> & Stoppable): Promise<Summary>;
  brief(input: Input, request: BriefRequest): Promise<BriefResult>;
}

export function operationsWith({ parser: choice, models }: Models): Operations {
  let parser: Promise<Parser> | undefined;
  const settled = { models, skipDatelines: false };
  const operations: Operations = {
    models,
    loadParser() {
      parser ??= openParser(choice);
      return parser;
    },
    summarize: async ({ documents, known }, request) =>
      summarize(documents, { ...request, ...settled, known, parser: await operations.loadParser() }),
    passages: ({ documents }, request) => passages(documents, { ...request, ...settled }),
    brief({ documents, known }, { top, since, mute, memory, onProgress, onWarning, ...request }) {
      const { words, sentences, query, language, signal } = request;
      const summarizeStory: Summarizer = (story, { known, ...own }) =>
        operations.summarize({ documents: story, known }, { ...request, ...own });
      const choosing = { top, since: since === undefined ? since : dayOf(since), query, mute, known, memory };
      return brief(documents, {
        ...choosing,
        summarize: summarizeStory,
        words,
        sentences,
        language,
        signal,
        onProgress,
        onWarning,
      });
    },
  };
  return operations;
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
