import { type BriefResult, briefingToData } from "@mas/brief";
import { briefingToMarkdown, toMarkdown } from "@mas/report";
import { assembleSummary, type Summary } from "@mas/tree";
import { toJson } from "../output.js";
import type { Page, Paged } from "./pages.js";

type Format = "markdown" | "json";

function asJson(data: object): Page {
  return { text: toJson(data), data };
}

/** The result without its articles' text. Beside Markdown, it also does without spans, scores and supporting passages. */
function dataOf(summary: Summary, format: Format): object {
  const { text, words, method, language, notes, answered, anythingNew } = summary;
  const citationsIn = (documents: Summary["documents"]): object[] =>
    documents.map(({ id, title, date, time, url, source }) => ({ id, title, date, time, url, source }));
  if (format === "json") return { ...summary, documents: citationsIn(summary.documents) };
  const sentences = summary.sentences.map(({ text, source, sourceCount, conflicts = [] }) => ({
    text,
    source: { ...source, text: undefined },
    sourceCount,
    conflicts: conflicts.length > 0 ? conflicts : undefined,
  }));
  const cited = new Set(
    sentences.flatMap(({ source, conflicts = [] }) => [source, ...conflicts].map(({ document }) => document)),
  );
  const documents = citationsIn(summary.documents.filter(({ id }) => cited.has(id)));
  return { text, words, method, language, sentences, documents, notes, answered, anythingNew };
}

export function pagedSummary(summary: Summary, format: Format, write = toMarkdown): Paged {
  return {
    items: "Sentences",
    count: summary.sentences.length,
    page(from, to) {
      const part = {
        ...summary,
        ...assembleSummary({ ...summary, sentences: summary.sentences.slice(from, to) }),
      };
      const data = dataOf(part, format);
      return format === "json" ? asJson(data) : { text: write(part), data };
    },
    whole: format === "json" ? () => ({ text: toJson(summary), data: dataOf(summary, format) }) : undefined,
  };
}

export function pagedBriefing(briefing: BriefResult["briefing"], format: Format): Paged {
  function page(from: number, to: number): Page {
    const part = { ...briefing, stories: briefing.stories.slice(from, to) };
    // The notes count what was left out, which may be thousands of documents.
    const { stories, documents, leftOut, ...rest } = briefingToData(part);
    const data = {
      ...rest,
      stories: stories.map((story) => ({
        ...story,
        documents: format === "json" ? story.documents : undefined,
        summary: story.summary && dataOf(story.summary, format),
      })),
    };
    return format === "json" ? asJson(data) : { text: briefingToMarkdown(part), data };
  }
  const count = briefing.stories.length;
  const whole = (): Page => ({ text: toJson(briefingToData(briefing)), data: page(0, count).data });
  return { items: "Stories", count, page, whole: format === "json" ? whole : undefined };
}
