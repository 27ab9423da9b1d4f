import { expect, test } from "vitest";
import { clipper, NEWS, scoring, summarize } from "./pipeline.fixture.js";

const WHOLE = "Rain fell. Dams burst. Roads closed. Crews came.";
const recipe = { keepsShortInput: true, expander: clipper, orderer: (chosen) => [chosen.toReversed()] };
const choosy = scoring([5, -1, -1, -1], (forests) => ({
  openers: new Map([[2, 0.5]]),
  constraints: [{ kind: "ban", node: forests.at(-1).root }],
}));

test("one document that fits is printed as it stands, whatever the experts say", async () => {
  expect(await summarize([choosy], { recipe, words: 8 })).toMatchObject({ text: WHOLE, notes: [] });
});

test.each([
  ["it is a word too long", { words: 7 }],
  ["there is a query", { query: "Rain" }],
  ["there is known text", { known: NEWS }],
  ["the recipe does not ask for it", { recipe: { ...recipe, keepsShortInput: false } }],
])("the experts choose when %s", async (_, options) => {
  expect((await summarize([choosy], { recipe, ...options })).text).toBe("Rain fell.");
});

test("of several documents that fit, only what an expert rules out is left out", async () => {
  const documents = NEWS[0].text.split("\n").map((text, at) => ({ id: `${at}`, text }));
  expect((await summarize([choosy], { recipe, documents })).text).toBe(
    "Roads closed. Dams burst. Rain fell.",
  );
});

test("after a user's ban, what the experts rule out is left out too", async () => {
  const bans = [{ document: "a", start: 0, end: 1 }];
  expect((await summarize([choosy], { recipe, bans })).text).toBe("Roads closed. Dams burst.");
});
