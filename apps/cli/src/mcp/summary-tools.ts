import { alertsOf, toCitedText } from "@mas/report";
import { DATA_OPTIONS } from "@mas/summarize/schema";
import type { Summary } from "@mas/tree";
import * as z from "zod";
import { BRIEF_OPTIONS, PASSAGES_OPTIONS } from "../requests/fields.js";
import type { Operations } from "../requests/operations.js";
import { BRIEFING_REPLY, SUMMARY_REPLY } from "../requests/replies.js";
import { FORMAT, inputOf, KNOWN, SOURCES, withoutTuning } from "./arguments.js";
import type { Folders } from "./folders.js";
import { pagedBriefing, pagedSummary } from "./results.js";
import type { AddTool } from "./tools.js";

/** The tools that need no editor. */
export function addSummaryTools(addTool: AddTool, folders: Folders, operations: Operations): void {
  addTool("summarize", {
    description:
      "Summarizes articles on one story, with a source for each sentence, in 100 words unless you give a budget. For mixed news, use brief.",
    input: { ...SOURCES, known: KNOWN, ...withoutTuning(DATA_OPTIONS), format: FORMAT },
    output: SUMMARY_REPLY,
    async run({ paths, documents, known, format, ...options }, { signal, onWarning }) {
      const input = await inputOf({ paths, documents, known }, folders, onWarning);
      return pagedSummary(await operations.summarize(input, { ...options, signal }), format);
    },
  });

  addTool("ask", {
    description:
      "Answers a question in the articles' own words, with sources, or says that they do not answer it. The budget is 50 words unless you give one.",
    input: {
      question: z.string().trim().min(1),
      ...SOURCES,
      known: KNOWN,
      words: DATA_OPTIONS.words,
      format: FORMAT,
    },
    output: SUMMARY_REPLY,
    async run({ question, words = 50, format, ...sources }, { signal, onWarning }) {
      const input = await inputOf(sources, folders, onWarning);
      return pagedSummary(await operations.summarize(input, { query: question, words, signal }), format);
    },
  });

  addTool("passages", {
    description:
      "Fills a word budget, by default 300, with the passages that bear on a query: word for word, cited and without repeats. Use it to read for an answer of your own.",
    input: { ...PASSAGES_OPTIONS, ...SOURCES, format: FORMAT },
    output: SUMMARY_REPLY,
    async run({ paths, documents, format, ...options }, { signal, onWarning }) {
      const input = await inputOf({ paths, documents }, folders, onWarning);
      return pagedSummary(await operations.passages(input, { ...options, signal }), format, withCaveats);
    },
  });

  addTool("brief", {
    description:
      "Groups mixed news into stories, the most important first, and summarizes each with its sources: by default the top 10, in 60 words each.",
    input: { ...SOURCES, known: KNOWN, ...withoutTuning(BRIEF_OPTIONS), format: FORMAT },
    output: BRIEFING_REPLY,
    async run({ paths, documents, known, format, top = 10, ...options }, call) {
      const input = await inputOf({ paths, documents, known }, folders, call.onWarning);
      return pagedBriefing((await operations.brief(input, { ...options, top, ...call })).briefing, format);
    },
  });
}

function withCaveats(found: Summary): string {
  return [...alertsOf(found), ...found.notes, toCitedText(found)].join("\n\n");
}
