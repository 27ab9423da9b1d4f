import type { SummarySentence } from "@mas/tree";
import { paragraphsOf } from "../captions.js";
import { type Citation, citationsOf, referenceOf } from "../citations.js";
import { html, htmlPage, type Markup } from "../html/markup.js";
import {
  type Briefing,
  type BriefingStory,
  type FailedInput,
  failureLine,
  type ListedStory,
  layoutOf,
  type Part,
  storyOf,
  type ToldStory,
} from "./briefing.js";
import { darkSheet, styled } from "./html-style.js";

/** One page with no script and no outside resource, which an e-mail program shows as a browser does. */
export function briefingToHtml(briefing: Briefing): string {
  const { title, extent, failures, parts, notes } = layoutOf(briefing);
  const body = html`<body ${styled("page")}>
<div role="main" ${styled("column")}>
<h1 ${styled("title")}>${title}</h1>
<p ${styled("extent")}>${extent}</p>
${failures.map(alert)}${parts.map(partOf)}${notes.map((note) => html`<p ${styled("note")}>${note}</p>\n`)}</div>
</body>`;
  return htmlPage(title, darkSheet(), body);
}

/** A story without its headline, as a piece of HTML for an entry of a feed. */
export function storyToHtml(given: BriefingStory): string {
  const story = storyOf(given);
  const listing = html`${story.changes.map(alert)}<p>${linked(story.main.label, story.main, "link")}</p>`;
  return html`<p>${story.facts}</p>\n${"summary" in story ? storyBody(story) : listing}`.source;
}

/** As a piece of HTML for an entry of a feed. */
export function failureToHtml(failure: FailedInput): string {
  return alert(failureLine(failure)).source;
}

function alert(text: string): Markup {
  return html`<p ${styled("alert")}>${text}</p>\n`;
}

function partOf({ heading, told, listedHeading, listed }: Part): Markup {
  const level = heading ? 3 : 2;
  const headlines = html`<div ${styled("card")}>
${listedHeading && html`<h${level} ${styled("label")}>${listedHeading}</h${level}>`}
<ul ${styled("list")}>${listed.map(headlineItem)}</ul></div>\n`;
  const cards = told.map((story) => storyCard(story, level));
  return html`${heading !== undefined && html`<h2 ${styled("section")}>${heading}</h2>\n`}${cards}${listed.length > 0 && headlines}`;
}

function storyCard(story: ToldStory, level: number): Markup {
  return html`<div role="article" ${styled("card")}>
<p ${styled("label")}>${story.facts}</p>
<h${level} dir="auto" ${styled("headline")}>${linked(story.headline, story.main, "plainLink")}</h${level}>
${storyBody(story)}</div>\n`;
}

function storyBody({ summary, alerts, cited, others, moreCount, disputes, changes }: ToldStory): Markup {
  const citations = citationsOf(summary);
  const withCitation = (sentence: SummarySentence): Markup => {
    const mark = `[${referenceOf(sentence, citations)}]`;
    const link = linked(mark, citations.get(sentence.source.document), "plainLink");
    return html`${sentence.text}&nbsp;<span ${styled("mark")} title="${sentence.source.text}">${link}</span>\n`;
  };
  const source = (citation: Citation): Markup =>
    html`<p ${styled("source")}>[${citation.number}] ${linked(citation.label, citation, "link")}</p>\n`;
  const also = others.map((other, at) => html`${at > 0 && ", "}${linked(other.name, other, "link")}`);
  return html`${alerts.map(alert)}
${paragraphsOf(summary).map((sentences) => html`<p dir="auto" lang="${summary.language ?? "en"}" ${styled("text")}>${sentences.map(withCitation)}</p>\n`)}
${changes.map(alert)}${disputes && alert(`Disputed: ${disputes}.`)}
<div ${styled("sources")}>${cited.map(source)}
${also.length > 0 && html`<p ${styled("source")}>Also: ${also}${moreCount > 0 && ` and ${moreCount} more`}</p>`}</div>`;
}

function headlineItem({ headline, facts, main, changes }: ListedStory): Markup {
  return html`<li ${styled("item")}><bdi>${linked(headline, main, "link")}</bdi>
${changes.map(alert)}<p ${styled("source")}>${facts} · ${main.name}</p></li>\n`;
}

function linked(text: string, citation: Citation | undefined, style: "link" | "plainLink"): Markup {
  return citation?.url
    ? html`<a href="${citation.url}" rel="noreferrer" ${styled(style)}>${text}</a>`
    : html`${text}`;
}
