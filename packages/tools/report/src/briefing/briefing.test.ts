import { assembleSummary } from "@mas/tree";
import { expect, test } from "vitest";
import { briefingToHtml, briefingToMarkdown, briefingToText, toTimeline } from "../index.js";

function summaryOf(documents, extra = {}) {
  const sentences = documents.map(({ id, text }) => {
    const source = { document: id, start: 0, end: text.length, text };
    return { text, source, kept: [[0, text.length]], edits: [], rules: [], scores: {}, ...extra };
  });
  const sentenceCount = { total: 1, considered: 1 };
  return assembleSummary({
    method: "lead",
    status: "heuristic",
    gap: 0,
    sentences,
    documents,
    sentenceCount,
  });
}

const wire = {
  id: "a",
  title: "Dam bursts",
  source: "Wire",
  url: "https://wire.example/dam",
  text: "Nine died.",
};
const post = { id: "b", source: "Post", text: "Twelve died." };
const chess = { id: "chess.txt", text: "Osk won." };
const storyOf = (headline, documents, more = {}) => ({ headline, documents, sources: documents, ...more });

test("the text has each story with its sources and disputes, then the headlines and the notes", () => {
  const conflicts = [{ document: "b", start: 0, end: 12, value: "twelve", speaker: "the mayor" }];
  const stories = [
    storyOf("Dam bursts", [wire, post], {
      date: "2024-10-08",
      isUpdate: true,
      summary: summaryOf([wire], { conflicts }),
    }),
    storyOf("Osk wins", [chess], { date: "2024-10-07" }),
  ];
  expect(briefingToText({ stories, notes: ["Left out: nothing."] })).toBe(`Briefing, 8 October 2024
2 stories from 3 articles

1. Dam bursts
   Update · 2 sources

   Nine died. [1]

   Disputed: the mayor says twelve.

   [1] Wire, Dam bursts https://wire.example/dam
   Also: Post

More stories

- Osk wins
  1 source · 7 October 2024 · chess.txt

Left out: nothing.
`);
});

test("users' text stays text, and only web addresses become links", () => {
  const odd = '<img src=x> "[a](b)" \u001b[31m';
  const document = { id: odd, title: odd, source: odd, url: "javascript:go()", text: odd };
  const stories = [
    storyOf(`${odd}!`, [document], { summary: summaryOf([document]) }),
    storyOf(odd, [document]),
  ];
  const briefing = { stories, notes: [odd] };
  expect(briefingToHtml(briefing)).not.toMatch(/<img|javascript:|"\[a/);
  expect(briefingToMarkdown(briefing)).not.toMatch(/(?<!\\)<img|javascript:|\[a\]\(/);
  for (const write of [briefingToText, briefingToMarkdown, briefingToHtml])
    expect(write(briefing)).not.toContain("\u001b");
});

test("a summary that is only its headline is not said twice", () => {
  const stories = [storyOf(chess.text, [chess], { summary: summaryOf([chess]) })];
  expect(briefingToText({ stories }).match(/Osk/g)).toHaveLength(1);
});

test("a timeline keeps a sentence with the one that it leans on, and puts the undated last", () => {
  const texts = ["Nobody knows why.", "Holt resigned.", "He was tired.", "The dam burst."];
  const summary = summaryOf(texts.map((text) => ({ id: text, text })));
  const timings = [{}, { day: "2024-10-08" }, { day: "2024-01-01", leansBack: true }, { day: "2024-10-07" }];
  expect(toTimeline(summary, timings)).toBe(
    "2024-10-07: The dam burst.\n2024-10-08: Holt resigned. He was tired.\nUndated: Nobody knows why.\n",
  );
});
