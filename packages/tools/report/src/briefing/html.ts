import type { SummarySentence } from "@mas/tree";
import { alertsOf, paragraphsOf } from "../captions.js";
import { type Citation, citationsOf, referenceOf } from "../citations.js";
import { html, type Markup } from "../html/markup.js";
import {
  type Briefing,
  type BriefingStory,
  type FailedInput,
  failureLine,
  isTold,
  LISTED_HEADING,
  type ListedStory,
  layoutOf,
  listedStoryOf,
  type Part,
  shortNameOf,
  type ToldStory,
  toldStoryOf,
} from "./briefing.js";
import { darkSheet, styled } from "./html-style.js";

/** One page with no script and no outside resource, which an e-mail program shows as a browser does. */
export function briefingToHtml(briefing: Briefing): string {
  const { title, extent, failures, parts, notes } = layoutOf(briefing);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
${darkSheet()}
</head>
<body ${styled("page")}>
<div role="main" ${styled("column")}>
<h1 ${styled("title")}>${title}</h1>
<p ${styled("extent")}>${extent}</p>
${failures.map(alert)}${parts.map(partOf)}${notes.map((note) => html`<p ${styled("note")}>${note}</p>\n`)}</div>
</body>
</html>
`.source;
}

/** A story without its headline, as a piece of HTML for an entry of a feed. */
export function storyToHtml(story: BriefingStory): string {
  const { facts, main, changes } = listedStoryOf(story);
  const body = isTold(story)
    ? storyBody(toldStoryOf(story, story.summary))
    : html`${changes.map(alert)}<p>${linked(main.label, main, "link")}</p>`;
  return html`<p>${facts.join(" · ")}</p>\n${body}`.source;
}

/** As a piece of HTML for an entry of a feed. */
export function failureToHtml(failure: FailedInput): string {
  return alert(failureLine(failure)).source;
}

function alert(text: string): Markup {
  return html`<p ${styled("alert")}>${text}</p>\n`;
}

function partOf({ heading, told, listed }: Part): Markup {
  const level = heading ? 3 : 2;
  const headlines = html`<div ${styled("card")}>
${told.length > 0 && html`<h${level} ${styled("label")}>${LISTED_HEADING}</h${level}>`}
<ul ${styled("list")}>${listed.map(headlineItem)}</ul></div>\n`;
  const cards = told.map((story) => storyCard(story, level));
  return html`${heading !== undefined && html`<h2 ${styled("section")}>${heading}</h2>\n`}${cards}${listed.length > 0 && headlines}`;
}

function storyCard(story: ToldStory, level: number): Markup {
  return html`<div role="article" ${styled("card")}>
<p ${styled("label")}>${story.facts.join(" · ")}</p>
<h${level} dir="auto" ${styled("headline")}>${linked(story.headline, story.main, "plainLink")}</h${level}>
${storyBody(story)}</div>\n`;
}

function storyBody({ summary, cited, others, moreCount, disputes, changes }: ToldStory): Markup {
  const citations = citationsOf(summary);
  const withCitation = (sentence: SummarySentence): Markup => {
    const mark = `[${referenceOf(sentence, citations)}]`;
    const link = linked(mark, citations.get(sentence.source.document), "plainLink");
    return html`${sentence.text}&nbsp;<span ${styled("mark")} title="${sentence.source.text}">${link}</span>\n`;
  };
  const source = (citation: Citation): Markup =>
    html`<p ${styled("source")}>[${citation.number}] ${linked(citation.label, citation, "link")}</p>\n`;
  const also = others.map((other, at) => html`${at > 0 && ", "}${linked(shortNameOf(other), other, "link")}`);
  return html`${alertsOf(summary).map(alert)}
${paragraphsOf(summary).map((sentences) => html`<p dir="auto" lang="${summary.language ?? "en"}" ${styled("text")}>${sentences.map(withCitation)}</p>\n`)}
${changes.map(alert)}${disputes.length > 0 && alert(`Disputed: ${disputes.join("; ")}.`)}
<div ${styled("sources")}>${cited.map(source)}
${also.length > 0 && html`<p ${styled("source")}>Also: ${also}${moreCount > 0 && ` and ${moreCount} more`}</p>`}</div>`;
}

function headlineItem({ headline, facts, main, changes }: ListedStory): Markup {
  return html`<li ${styled("item")}><bdi>${linked(headline, main, "link")}</bdi>
${changes.map(alert)}<p ${styled("source")}>${[...facts, shortNameOf(main)].join(" · ")}</p></li>\n`;
}

function linked(text: string, citation: Citation | undefined, style: "link" | "plainLink"): Markup {
  return citation?.url
    ? html`<a href="${citation.url}" rel="noreferrer" ${styled(style)}>${text}</a>`
    : html`${text}`;
}
