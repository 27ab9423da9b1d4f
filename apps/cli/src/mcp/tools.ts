import { failureOf, safeLine } from "@mas/jobs";
import { digestOf } from "@mas/jobs/digest";
import { MasError } from "@mas/tree";
import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import * as z from "zod";
import { type Paged, pageAt } from "./pages.js";
import { Recent } from "./recent.js";

type Shape = z.core.$ZodShape;

export interface Tool<Input extends Shape> {
  readonly description: string;
  readonly input: Input;
  /** The fields of each page's `structuredContent`. */
  readonly output: Shape;
  /** A refusal is an error that the assistant can mend, on as many lines as it needs. */
  run(request: z.infer<z.ZodObject<Input>>, call: Call): Promise<Paged | { readonly refusal: string }>;
}

export interface Call {
  /** Aborts when the client cancels. */
  readonly signal: AbortSignal;
  /** Tells of something that was passed over. */
  readonly onWarning: (message: string) => void;
  readonly onProgress: (done: number, total: number) => void;
}

export type AddTool = <Input extends Shape>(name: string, tool: Tool<Input>) => void;

const MAX_WARNINGS = 10;
const LONGEST_MESSAGE = 300;
/** Each holds its articles, so only the latest are kept. */
const MAX_PAGED = 8;
const CURSOR = z.string().optional().describe("The nextCursor of an earlier reply, to get its next page");

/** Every tool that it adds answers in pages, as text and as `structuredContent`, with its warnings. */
export function toolsOn(server: McpServer, fetches: boolean): AddTool {
  const unfinished = new Recent<Paged>(MAX_PAGED);

  function replyAt(
    name: string,
    result: Paged,
    key: string,
    from: number,
    warnings: string[],
  ): CallToolResult {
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

  function nextPage(name: string, cursor: string): CallToolResult {
    const [, key, from] = /^(\w+):(\d+)$/.exec(cursor) ?? [];
    const result = unfinished.get(`${name} ${key}`);
    if (result && Number(from) < result.count) return replyAt(name, result, key, Number(from), []);
    throw new MasError("usage", `That cursor is wrong or too old. Call ${name} without one.`);
  }

  return (name, { description, input, output, run }) => {
    const inputSchema = z.strictObject({ ...(input as Shape), cursor: CURSOR });
    const outputSchema = z.looseObject({
      ...output,
      warnings: z.array(z.string()).optional(),
      nextCursor: z.string().optional().describe("Set when there is a further page"),
    });
    const annotations = { readOnlyHint: true, openWorldHint: fetches };
    server.registerTool(
      name,
      {
        description,
        inputSchema: described(inputSchema),
        outputSchema: described(outputSchema),
        annotations,
      },
      async ({ cursor, ...request }, context) => {
        const warnings: string[] = [];
        const refuse = (text: string): CallToolResult => ({
          isError: true,
          content: contentOf(text, fewOf(warnings)),
        });
        try {
          if (cursor) return nextPage(name, cursor);
          const result = await run(request as never, callOf(context, warnings));
          if ("refusal" in result) return refuse(result.refusal);
          return replyAt(name, result, digestOf(request).slice(0, 12), 0, fewOf(warnings));
        } catch (error) {
          return refuse(safeLine(failureOf(error).message));
        }
      },
    );
  };
}

/** The SDK asks a schema for its own JSON Schema, which one with Zod Mini's fields cannot give. */
function described<Schema extends z.ZodType>(schema: Schema): z.core.ZodStandardJSONSchemaPayload<Schema> {
  return z.toJSONSchema(schema);
}

function callOf({ mcpReq }: ServerContext, warnings: string[]): Call {
  const progressToken = mcpReq._meta?.progressToken;
  return {
    signal: mcpReq.signal,
    onWarning: (message) => void warnings.push(safeLine(message).slice(0, LONGEST_MESSAGE)),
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
