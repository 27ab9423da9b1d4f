import { type Brief, check, requestToMend, writeBrief } from "@mas/editor";
import { digestOf } from "@mas/jobs/digest";
import { openParser } from "@mas/jobs/summarizer";
import { prepare, type Recipe } from "@mas/pipeline";
import { inOneLanguage, recipeOf } from "@mas/summarize";
import { DATA_OPTIONS } from "@mas/summarize/schema";
import { MasError } from "@mas/tree";
import * as z from "zod";
import { SUMMARY_REPLY } from "../requests/replies.js";
import type { Models } from "../settings.js";
import { FORMAT, SOURCES_AND_KNOWN } from "./arguments.js";
import { pagedLines } from "./pages.js";
import { Recent } from "./recent.js";
import { pagedSummary } from "./results.js";
import type { AddTool } from "./tools.js";

/** Each holds its articles, so only the latest are kept. */
const MAX_BRIEFS = 32;

/** The tools by which the assistant is the editor. */
export function addEditorTools(addTool: AddTool, { parser, models }: Models): void {
  const briefs = new Recent<Brief>(MAX_BRIEFS);

  addTool("get_editor_brief", {
    description:
      "Makes you the editor of a summary, of 100 words unless you give a budget. It gives the best sentences of the articles, the rules and an id. " +
      "Choose sentences, delete words and order them, then call submit_edit.",
    input: { ...SOURCES_AND_KNOWN, words: DATA_OPTIONS.words, query: DATA_OPTIONS.query },
    output: { id: z.string().describe("For submit_edit"), text: z.string() },
    async run({ words, query, ...sources }, { read, signal, onWarning }) {
      const input = await read(sources);
      const { documents, known, language, notes } = await inOneLanguage(input.documents, input.known, {});
      if (language !== "en")
        throw new MasError("input", "Only cuts in English can be checked. Call summarize.");
      for (const note of notes) onWarning(note);
      const options = { parser: await openParser(parser), models, words, query, known, signal };
      const prepared = await prepare(documents, recipeOf({ models }) as Recipe, options);
      const brief = await writeBrief(prepared, options);
      if (brief.anythingNew === false)
        onWarning("Nothing is new: the articles add no news to the known ones.");
      const id = digestOf([documents, known, query, words]).slice(0, 12);
      briefs.set(id, brief);
      const text = `Brief id: ${id}\n\n${brief.text}\nSend them to submit_edit, with the id ${id}.`;
      return pagedLines(text.split("\n"), (lines) => ({ id, text: lines.join("\n") }));
    },
  });

  addTool("submit_edit", {
    description:
      "Checks your lines against a brief from get_editor_brief. It gives the cited summary, or the faults to mend. " +
      "Show the user the summary as it comes back.",
    input: {
      id: z.string().describe("The brief's id"),
      lines: z.array(z.string()).describe('In reading order, each as "[7] The words that you keep."'),
      format: FORMAT,
    },
    output: SUMMARY_REPLY,
    async run({ id, lines, format }) {
      const brief = briefs.get(id);
      if (!brief)
        throw new MasError(
          "usage",
          `No brief has that id. The last ${MAX_BRIEFS} are kept: call get_editor_brief.`,
        );
      const verdict = check(brief, lines.join("\n"));
      return "summary" in verdict
        ? pagedSummary(verdict.summary, format)
        : { refusal: requestToMend(verdict.faults) };
    },
  });
}
