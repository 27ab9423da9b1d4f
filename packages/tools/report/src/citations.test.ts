import { assembleSummary } from "@mas/tree";
import { expect, test } from "vitest";
import { placeOf, toHtml, toMarkdown } from "./index.js";

test.each([
  [{}, ""],
  [{ section: "Results", page: 4 }, "§ Results, p. 4"],
  [{ speaker: "Ana", seconds: 750 }, "Ana, 12:30"],
  [{ seconds: 0 }, "0:00"],
  [{ seconds: 3725.9 }, "1:02:05"],
  [{ speaker: "Raj", quoted: 2 }, "Raj, quoted"],
  [
    { section: "What the engineers found when they went under the pier" },
    "§ What the engineers found when they went…",
  ],
])("the place %j reads %j", (place, text) => expect(placeOf(place)).toBe(text));

test("a sentence is cited by the heading and speaker at its start, which stay text", () => {
  const text = "It opened.\n\nIt closed.";
  const headings = [
    { start: 0, text: "Before", level: 1 },
    { start: 12, text: "<b>After</b>", level: 1 },
  ];
  const source = { document: "a", start: 12, end: 22, text: "It closed." };
  const summary = assembleSummary({
    method: "lead",
    status: "heuristic",
    gap: 0,
    sentenceCount: { total: 2, considered: 2 },
    documents: [{ id: "a", text, headings, turns: [{ start: 0, speaker: "Ana" }] }],
    sentences: [{ text: source.text, source, kept: [[12, 22]], edits: [], rules: [], scores: {} }],
  });
  expect(summary.sentences[0].source).toEqual({ ...source, section: "<b>After</b>", speaker: "Ana" });
  expect(toMarkdown(summary)).toContain("It closed. [1, § \\<b\\>After\\</b\\>, Ana]");
  expect(toHtml(summary)).toContain("§ &lt;b&gt;After&lt;/b&gt;, Ana");
});
