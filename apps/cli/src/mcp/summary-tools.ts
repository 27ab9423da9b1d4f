import { alertsOf, toCitedText } from "@mas/report";
import { DATA_OPTIONS } from "@mas/summarize/schema";
import type { Summary } from "@mas/tree";
import * as z from "zod";
import { BRIEF_OPTIONS, PASSAGES_OPTIONS } from "../requests/fields.js";
import { briefingFor, passagesFor, summaryFor } from "../requests/operations.js";
import { BRIEFING_REPLY, SUMMARY_REPLY } from "../requests/replies.js";
import type { Models } from "../settings.js";
import { FORMAT, SOURCES, SOURCES_AND_KNOWN, withoutTuning } from "./arguments.js";
import { pagedBriefing, pagedSummary } from "./results.js";
import type { AddTool } from "./tools.js";

/** The tools that need no editor. */
export function addSummaryTools(addTool: AddTool, models: Models): void {
  addTool("summarize", {
    description:
      "Summarizes articles on one story, with a source for each sentence, in 100 words unless you give a budget. For mixed news, use brief.",
    input: { ...SOURCES_AND_KNOWN, ...withoutTuning(DATA_OPTIONS), format: FORMAT },
    output: SUMMARY_REPLY,
    run: async ({ format, ...request }, { read, signal }) =>
      pagedSummary(await summaryFor({ ...(await read(request)), signal }, models), format),
  });

  addTool("ask", {
    description:
      "Answers a question in the articles' own words, with sources, or says that they do not answer it. The budget is 50 words unless you give one.",
    input: {
      question: z.string().trim().min(1),
      ...SOURCES_AND_KNOWN,
      words: DATA_OPTIONS.words,
      format: FORMAT,
    },
    output: SUMMARY_REPLY,
    run: async ({ question: query, words = 50, format, ...sources }, { read, signal }) =>
      pagedSummary(await summaryFor({ ...(await read(sources)), query, words, signal }, models), format),
  });

  addTool("passages", {
    description:
      "Fills a word budget, by default 300, with the passages that bear on a query: word for word, cited and without repeats. Use it to read for an answer of your own.",
    input: { ...PASSAGES_OPTIONS, ...SOURCES, format: FORMAT },
    output: SUMMARY_REPLY,
    run: async ({ format, ...request }, { read, signal }) =>
      pagedSummary(await passagesFor({ ...(await read(request)), signal }, models), format, withCaveats),
  });

  addTool("brief", {
    description:
      "Groups mixed news into stories, the most important first, and summarizes each with its sources: by default the top 10, in 60 words each.",
    input: { ...SOURCES_AND_KNOWN, ...withoutTuning(BRIEF_OPTIONS), format: FORMAT },
    output: BRIEFING_REPLY,
    run: async ({ format, top = 10, ...request }, { read, ...call }) =>
      pagedBriefing((await briefingFor({ ...(await read(request)), top, ...call }, models)).briefing, format),
  });
}

function withCaveats(found: Summary): string {
  return [...alertsOf(found), ...found.notes, toCitedText(found)].join("\n\n");
}
