import { brief, type Summarizer } from "@mas/brief";
import { summarize } from "@mas/summarize";
import type { Parser } from "@mas/tree";
import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import * as z from "zod";
import { renderBriefing } from "../brief/render.js";
import { budget, FORMAT, inputOf, QUERY, SOURCES, type Sources } from "./arguments.js";
import { resultOf, written } from "./results.js";
import { READ_ONLY, type Setup } from "./setup.js";

interface SummaryRequest extends Sources {
  readonly words: number;
  readonly query?: string;
  readonly format: z.infer<typeof FORMAT>;
}

/** The tools that need no editor: the default method does the work. */
export function addSummaryTools(server: McpServer, setup: Setup, loadParser: () => Promise<Parser>): void {
  const { folders, models } = setup;

  function summarized(
    request: SummaryRequest,
    { mcpReq: { signal } }: ServerContext,
  ): Promise<CallToolResult> {
    const { words, query, format } = request;
    return resultOf(async (warn) => {
      const { documents, known } = await inputOf(request, folders, warn);
      const options = { parser: await loadParser(), models, words, query, known, signal };
      return written(await summarize(documents, options), format);
    });
  }

  server.registerTool(
    "summarize",
    {
      description:
        "Summarizes articles on one story, with a source for each sentence. For mixed news, use brief.",
      inputSchema: z.strictObject({ ...SOURCES, words: budget(100), query: QUERY, format: FORMAT }),
      annotations: READ_ONLY,
    },
    summarized,
  );

  server.registerTool(
    "ask",
    {
      description:
        "Answers a question in the articles' own words, with sources, or says that they do not answer it.",
      inputSchema: z.strictObject({
        question: z.string().trim().min(1),
        ...SOURCES,
        words: budget(50),
        format: FORMAT,
      }),
      annotations: READ_ONLY,
    },
    ({ question, ...request }, context) => summarized({ ...request, query: question }, context),
  );

  server.registerTool(
    "brief",
    {
      description:
        "Groups mixed news into stories, the most important first, and summarizes each with its sources.",
      inputSchema: z.strictObject({
        ...SOURCES,
        words: budget(60),
        top: z.int().min(0).default(10).describe("How many stories to summarize. The rest are listed"),
        query: QUERY,
        format: FORMAT,
      }),
      annotations: READ_ONLY,
    },
    ({ words, top, query, format, ...sources }) =>
      resultOf(async (warn) => {
        const { documents, known } = await inputOf(sources, folders, warn);
        const summarizeStory: Summarizer = async (story, options) =>
          summarize(story, { ...options, parser: await loadParser(), models });
        const options = { summarize: summarizeStory, words, top, query, known, onWarning: warn };
        return renderBriefing((await brief(documents, options)).briefing, [], { format });
      }),
  );
}
