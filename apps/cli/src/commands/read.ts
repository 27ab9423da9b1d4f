import { safeLine } from "@mas/jobs";
import type { ReadArticle } from "@mas/read";
import { inspectPaths } from "@mas/read/node";
import { languageName, withLanguages } from "@mas/text";
import { countWords } from "@mas/tree";
import type { Flags } from "../flags/commands.js";
import { toJson } from "../output.js";
import type { Reporter } from "../terminal/reporter.js";

export async function run([paths]: [string[]], flags: Flags<"read">, reporter: Reporter): Promise<string> {
  const read = await inspectPaths(paths, { ...flags, onWarning: reporter.warn });
  const tagged = await withLanguages(read.map(({ document }) => document));
  const articles = read.map((article, at) => ({ ...article, document: tagged[at] }));
  if (flags.format === "text")
    return `${articles.map(described).join("\n\n\n") || "There are no articles."}\n`;
  const documents = articles.map(({ document, isTeaser, leftOut }) => ({ ...document, isTeaser, leftOut }));
  return toJson({ documents });
}

function described({ document, isTeaser, leftOut }: ReadArticle): string {
  const { id, title, source, author, date, time, url, pageStarts, headings, turns = [], text } = document;
  const fields = {
    Title: title,
    Outlet: source,
    Author: author,
    Language: document.language && languageName(document.language),
    Date: time ?? date,
    Link: url,
    Pages: pageStarts?.length,
    Headings: headings?.map((heading) => heading.text).join(" · "),
    Speakers: [...new Set(turns.flatMap(({ speaker }) => speaker ?? []))].join(", ") || undefined,
    Words: countWords(text),
    Teaser: isTeaser ? "the feed seems to give only a part of the article" : undefined,
    Skipped: text === "" ? "it has no text" : undefined,
  };
  const head = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${value}`,
  );
  const tail =
    leftOut.length > 0
      ? ["Left out:", ...leftOut.map((passage) => `  - ${passage}`)]
      : ["Nothing was left out."];
  return [[`== ${id}`, ...head].map(safeLine).join("\n"), text, tail.join("\n")].filter(Boolean).join("\n\n");
}
