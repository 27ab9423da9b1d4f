import { expect, test } from "vitest";
import { sourcePieces, toExplanation, toHtml, toMarkdown, toText } from "./index.js";
import { summary, summaryOf } from "./summary.fixture.js";

test("a source sentence comes apart into what was kept, dropped and edited", () => {
  const [sentence] = summary.sentences;
  const pieces = sourcePieces(sentence);
  expect(pieces.map(({ text }) => text).join("")).toBe(sentence.source.text);
  expect(pieces.filter(({ kind }) => kind !== "kept")).toMatchObject([
    { kind: "dropped", text: ", which was built in 1931," },
    { kind: "edited", text: "on Monday", replacement: "in March 2021" },
  ]);
});

test("Markdown cites each sentence and quotes its source", () => {
  const markdown = toMarkdown(summary);
  expect(markdown).toContain("The Halden dam burst in March 2021. [1] Repairs will cost $30 million. [1]");
  expect(markdown).toContain("1. Dam bursts, dam.txt, 2021-03-18\n   > The Halden dam, which was built");
});

test("the page links each sentence to its source, strikes the cuts and needs no other file", () => {
  const page = toHtml(summary);
  expect(page).toMatch(/href="#source-2".*id="source-2"/s);
  expect(page).toContain("<del>, which was built in 1931,</del>");
  expect(page).toContain("1 of 2 covered");
  expect(page).not.toMatch(/<script|<link|src=|url\(/);
});

test("the explanation shows cuts, rules and scores, within the width", () => {
  const explanation = toExplanation(summary, { width: 100 });
  expect(explanation).toContain("[-, which was built in 1931,-] burst [-on Monday-]{+in March 2021+}");
  expect(explanation).toContain("NP → NP , SBAR , ⇒ NP");
  expect(explanation).toContain("bigrams 31, salience -0.26");
  const lines = toExplanation(summary, { width: 50 }).split("\n");
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(50);
});

test("markup in a user's text stays text", () => {
  expect(toHtml(summaryOf('"><img src=x>'))).not.toContain("<img");
  const markdown = toMarkdown(summaryOf("# [a](b) <i>*c*"));
  expect(markdown.split("\n")[0]).toBe("\\# \\[a\\](b) \\<i\\>\\*c\\* [1]");
});

test.each([toText, toMarkdown, toHtml, toExplanation])("%o passes on no control code", (show) => {
  expect(show(summaryOf("a\x1b[2Jb\x9b\x07\u202e")).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});
