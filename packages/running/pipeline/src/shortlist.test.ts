import { expect, test, vi } from "vitest";
import { consider, prepare } from "./index.js";
import { conceptIn, expert, parser, recipeOf } from "./pipeline.fixture.js";

const IDS = Array.from({ length: 200 }, (_, id) => id);

/** The ids that are considered, of 200 sentences. Those that `lengths` does not name have 30 words. */
async function shortlisted(survey, { lengths = {}, words = 50, ...options } = {}) {
  const text = IDS.map((id) => `s${id} `.repeat(lengths[id] ?? 30)).join("\n");
  const recipe = recipeOf([expert("surveyor", { survey: () => survey, advise: () => ({}) })], {
    shortlist: true,
  });
  const prepared = await prepare([{ id: "a", text }], recipe, { parser, words, ...options });
  return (await consider(prepared, options)).forests.map(({ sentence }) => sentence.id);
}

const rising = IDS.map((id) => conceptIn([id], 1 + id));

test("the sentences with most weight are listed in their own order, and only they are parsed", async () => {
  const parse = vi.fn(parser.parse);
  const ids = await shortlisted({ concepts: rising }, { parser: { ...parser, parse } });
  expect(ids).toEqual(IDS.slice(-40));
  expect(parse.mock.calls.flatMap(([batch]) => batch.map(({ id }) => id))).toEqual(ids);
});

test("a larger budget lists more", async () => {
  expect(await shortlisted({ concepts: rising }, { words: 100 })).toEqual(IDS.slice(-50));
});

test("of equals, the earlier are listed", async () => {
  expect(await shortlisted({ concepts: IDS.map((id) => conceptIn([id], 1)) })).toEqual(IDS.slice(0, 40));
});

test("of two with one weight, the shorter is listed", async () => {
  const concepts = IDS.map((id) => conceptIn([id], 1));
  const ids = await shortlisted({ concepts }, { lengths: { 0: 45, 199: 20 } });
  expect([ids.includes(0), ids.includes(199)]).toEqual([false, true]);
});

test("sentences that share their concept give way to a lighter one of its own", async () => {
  const ids = await shortlisted({ concepts: [conceptIn(IDS.slice(0, 199), 10), conceptIn([199], 1)] });
  expect(ids).toContain(199);
});

test("a sentence that fits a small budget is listed, however little it offers", async () => {
  expect(await shortlisted({ concepts: rising }, { words: 5, lengths: { 0: 4 } })).toContain(0);
});

test("an expert can add a sentence, and the context of a listed one", async () => {
  const context = new Map([
    [199, 7],
    [50, 8],
  ]);
  const ids = await shortlisted({ concepts: rising, shortlist: [3], context });
  expect(ids).toEqual([3, 7, ...IDS.slice(-40)]);
});

test("a pinned sentence is listed", async () => {
  const pins = [{ document: "a", start: 0, end: 1 }];
  expect(await shortlisted({ concepts: rising }, { pins })).toEqual([0, ...IDS.slice(-40)]);
});
