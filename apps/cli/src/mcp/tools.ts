import { failureOf, safeLine } from "@mas/jobs";
import { digestOf } from "@mas/jobs/digest";
import { MasError } from "@mas/tree";
import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import * as z from "zod";
import type { Input } from "../requests/operations.js";
import { readRequest, type Sources } from "./arguments.js";
import type { Folders } from "./folders.js";
import { type Paged, pageAt } from "./pages.js";
import { Recent } from "./recent.js";

type Shape = z.core.$ZodShape;

interface Tool<Fields extends Shape> {
  readonly description: string;
  readonly input: Fields;
  /** The fields of each page's `structuredContent`. */
  readonly output: Shape;
  /** A refusal is an error that the assistant can mend, on as many lines as it needs. */
  run(request: z.infer<z.ZodObject<Fields>>, call: Call): Promise<Paged | { readonly refusal: string }>;
}

interface Call {
  /** Reads the request's documents. */
  read<Request extends Sources>(request: Request): Promise<Omit<Request, keyof Sources> & Input>;
  /** Aborts when the client cancels. */
  readonly signal: AbortSignal;
  /** Tells of something that was passed over. */
  readonly onWarning: (message: string) => void;
  readonly onProgress: (done: number, total: number) => void;
}

export type AddTool = <Fields extends Shape>(name: string, tool: Tool<Fields>) => void;

const MAX_WARNINGS = 10;
const LONGEST_MESSAGE = 300;
/** Each holds its articles, so only the latest are kept. */
const MAX_PAGED = 8;
const CURSOR = z.string().optional().describe("The nextCursor of an earlier reply, to get its next page");
const IN_EVERY_REPLY = {
  warnings: z.array(z.string()).optional(),
  nextCursor: z.string().optional().describe("Set when there is a further page"),
};

/** Every tool that it adds answers in pages, as text and as `structuredContent`, with its warnings. */
export function toolsOn(server: McpServer, folders: Folders): AddTool {
  const unfinished = new Recent<Paged>(MAX_PAGED);
  const annotations = { readOnlyHint: true, openWorldHint: folders.fetches };

  return (name, { description, input, output, run }) => {
    function replyAt(result: Paged, key: string, from: number, warnings: string[]): CallToolResult {
      const { text, data, to } = pageAt(result, from);
      const nextCursor = to < result.count ? `${key}:${to}` : undefined;
      if (nextCursor) unfinished.set(`${name} ${key}`, result);
      const extent = `${result.items} ${from + 1} to ${to} of ${result.count}.`;
      const more = nextCursor && `${extent} For more, call ${name} again with the cursor "${nextCursor}".`;
      return {
        isError: false,
        content: contentOf(text, warnings, more ?? (from > 0 ? extent : undefined)),
        structuredContent: { ...data, warnings: warnings.length > 0 ? warnings : undefined, nextCursor },
      };
    }

    function nextPage(cursor: string): CallToolResult {
      const [, key, from] = /^(\w+):(\d+)$/.exec(cursor) ?? [];
      const result = unfinished.get(`${name} ${key}`);
      if (result && Number(from) < result.count) return replyAt(result, key, Number(from), []);
      throw new MasError("usage", `That cursor is wrong or too old. Call ${name} without one.`);
    }

    const inputSchema = described(z.strictObject({ ...(input as Shape), cursor: CURSOR }));
    const outputSchema = described(z.looseObject({ ...output, ...IN_EVERY_REPLY }));
    const tool = { description, inputSchema, outputSchema, annotations };
    server.registerTool(name, tool, async ({ cursor, ...request }, context) => {
      const warnings: string[] = [];
      try {
        if (cursor) return nextPage(cursor);
        const result = await run(request as never, callOf(context, folders, warnings));
        if ("refusal" in result)
          return { isError: true, content: contentOf(result.refusal, fewOf(warnings)) };
        return replyAt(result, digestOf(request).slice(0, 12), 0, fewOf(warnings));
      } catch (error) {
        return { isError: true, content: contentOf(safeLine(failureOf(error).message), fewOf(warnings)) };
      }
    });
  };
}

/** The SDK asks a schema for its own JSON Schema, which one with Zod Mini's fields cannot give. */
function described<Schema extends z.ZodType>(schema: Schema): z.core.ZodStandardJSONSchemaPayload<Schema> {
  return z.toJSONSchema(schema);
}

function callOf({ mcpReq }: ServerContext, folders: Folders, warnings: string[]): Call {
  const progressToken = mcpReq._meta?.progressToken;
  const onWarning = (message: string): void =>
    void warnings.push(safeLine(message).slice(0, LONGEST_MESSAGE));
  return {
    read: (request) => readRequest(request, folders, onWarning),
    signal: mcpReq.signal,
    onWarning,
    onProgress(progress, total) {
      if (progressToken === undefined || mcpReq.signal.aborted) return;
      // Progress that cannot be sent is no reason to fail the call.
      mcpReq
        .notify({ method: "notifications/progress", params: { progressToken, progress, total } })
        .catch(() => {});
    },
  };
}

function fewOf(warnings: readonly string[]): string[] {
  const more = warnings.length - MAX_WARNINGS;
  return [...warnings.slice(0, MAX_WARNINGS), ...(more > 0 ? [`There are ${more} more warnings.`] : [])];
}

/** The result has the first block to itself, so that JSON can be parsed. */
function contentOf(text: string, warnings: readonly string[], extent?: string): CallToolResult["content"] {
  const remarks = [...warnings.map((warning) => `Warning: ${warning}`), ...(extent ? [extent] : [])];
  return [text, ...(remarks.length > 0 ? [remarks.join("\n")] : [])].map((text) => ({ type: "text", text }));
}
