import { SCORE_UNIT } from "@mas/experts";
import { countWords } from "@mas/tree";
import { expect, test } from "vitest";
import { ARTICLES, passageOf } from "./articles.fixture.js";
import { summarize } from "./node.js";

const guest = (advise) => ({ name: "guest", version: "1.0.0", model: null, unit: SCORE_UNIT, advise });
const forestWith = ({ forests }, words) => forests.find(({ sentence }) => sentence.text.includes(words));
const textsOf = ({ drafts }) => drafts.map(({ sentences }) => sentences.map(({ text }) => text).join(" "));

test("the printed draft has the best mark, and each mark is the sum of its evidence", async () => {
  const summary = await summarize(ARTICLES, { words: 60 });
  const marks = summary.drafts.map(({ mark }) => mark);
  expect(new Set(textsOf(summary)).size).toBe(5);
  expect(marks).toEqual(marks.toSorted((a, b) => b - a));
  expect(summary.drafts.map(({ isPrinted }) => isPrinted ?? false)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(textsOf(summary)[0]).toBe(summary.text);
  for (const { mark, evidence } of summary.drafts)
    expect(Object.values(evidence).reduce((sum, part) => sum + part)).toBeCloseTo(mark, 1);
});

test("a long budget is used about as fully as the solver would use it", async () => {
  const [judged, solved] = await Promise.all(
    ["default", "coverage"].map((method) => summarize(ARTICLES, { method, words: 140 })),
  );
  expect(judged.words).toBeGreaterThanOrEqual(solved.words - 40);
});

test("another draft can be printed, with its traces", async () => {
  const first = await summarize(ARTICLES, { words: 60 });
  const third = await summarize(ARTICLES, { words: 60, draft: 3 });
  expect(third.text).toBe(textsOf(first)[2]);
  expect(third.drafts[2].isPrinted).toBe(true);
  expect(third.sentences.every(({ kept }) => kept.length > 0)).toBe(true);
  await expect(summarize(ARTICLES, { words: 60, draft: 9 })).rejects.toThrow("There is no draft 9");
  await expect(summarize(ARTICLES, { method: "coverage", draft: 2 })).rejects.toThrow("no other draft");
});

test("every draft keeps the budget, the pins, the bans and an expert's constraints", async () => {
  const advise = (cluster) => ({
    constraints: [
      { kind: "ban", node: forestWith(cluster, "second night").root },
      {
        kind: "excludes",
        nodes: ["built in 1931", "Rescue crews"].map((words) => forestWith(cluster, words).root),
      },
    ],
  });
  const summary = await summarize(ARTICLES, {
    words: 70,
    pins: [passageOf("Inspectors")],
    bans: [passageOf("Repairs to the roads")],
    experts: [guest(advise)],
  });
  expect(summary.drafts.length).toBeGreaterThan(1);
  for (const text of textsOf(summary)) {
    expect(countWords(text)).toBeLessThanOrEqual(70);
    expect(text).toContain("Inspectors");
    expect(text).not.toMatch(/Repairs|second night/);
    expect(text.includes("villages in the valley") && text.includes("Rescue crews")).toBe(false);
  }
});

test("in every draft, a pronoun comes directly after the sentence that it points to", async () => {
  const summary = await summarize(ARTICLES, { words: 70, pins: [passageOf("She asked")] });
  for (const text of textsOf(summary)) expect(text).toMatch(/left their homes\. She asked/);
});

test.each([
  ["a score", (forest) => ({ scores: new Map([[forest.root, 5 * SCORE_UNIT]]) })],
  ["an opener", (forest) => ({ openers: new Map([[forest.sentence.id, 10 * SCORE_UNIT]]) })],
  [
    "a concept",
    ({ sentence }) => ({
      concepts: [
        { text: "inspectors", weight: 5 * SCORE_UNIT, occurrences: [{ sentence: sentence.id, tokens: [0] }] },
      ],
    }),
  ],
])("%s from an outside expert changes the winner, unless its weight is zero", async (_, adviceOn) => {
  const experts = [guest((cluster) => adviceOn(forestWith(cluster, "Inspectors")))];
  expect((await summarize(ARTICLES, { words: 30, experts })).text).toContain("Inspectors");
  expect((await summarize(ARTICLES, { words: 30, experts, weights: { guest: 0 } })).text).not.toContain(
    "Inspectors",
  );
});

test("an expert's weight scales its part of the evidence", async () => {
  const evidenceWith = async (options) =>
    (await summarize(ARTICLES, { words: 60, ...options })).drafts[0].evidence;
  expect((await evidenceWith({})).worth).not.toBe(0);
  expect((await evidenceWith({ without: ["worth"] })).worth).toBe(0);
  expect((await evidenceWith({ without: ["coherence"] })).dangling).toBe(0);
});
