import { expect, test } from "vitest";
import { conceptIn, expert, scoring, summarize } from "./pipeline.fixture.js";

const early = expert("early", { survey: () => ({ concepts: [conceptIn([0], 2)] }) });
const late = expert("late", { advise: () => ({ concepts: [conceptIn([1], 5)] }) });
const multiplying = (factor) =>
  expert("factor", {
    survey: (_, __, others) => ({ factors: new Map(others.map((each) => [each, factor])) }),
  });
const scoresWith = async (experts, options = {}) =>
  (await summarize(experts, { words: 4, ...options })).sentences.map(({ scores }) => scores);

test.each([0, 1, 2])(
  "factors at place %i reach every concept, and are credited to their expert",
  async (at) => {
    expect(await scoresWith([early, late].toSpliced(at, 0, multiplying(3)))).toEqual([
      { early: 2, late: 0, factor: 4 },
      { early: 0, late: 5, factor: 10 },
    ]);
  },
);

test("an expert's weight multiplies its scores, and is the power of its factors", async () => {
  const experts = [
    { expert: early, weight: 10 },
    { expert: multiplying(3), weight: 2 },
  ];
  expect((await scoresWith(experts))[0]).toEqual({ early: 20, factor: 160 });
});

test("a factor of zero removes a concept", async () => {
  expect((await summarize([early, multiplying(0)])).concepts).toEqual([]);
});

test("a concept earns once, in the first sentence that has it", async () => {
  const shared = expert("shared", { survey: () => ({ concepts: [conceptIn([0, 1], 2)] }) });
  const scores = await scoresWith([shared, scoring([1, 1])]);
  expect(scores.map((each) => each.shared)).toEqual([2, 0]);
});

test("scores are converted from an expert's unit to the recipe's, if it has one", async () => {
  const options = { words: 2, recipe: { unit: 50 } };
  expect(await scoresWith([{ ...early, unit: 2 }], options)).toEqual([{ early: 50 }]);
  expect(await scoresWith([early], options)).toEqual([{ early: 2 }]);
});

test.each([
  ["scores", [{ expert: early, weight: 1e308 }], "early"],
  ["factors", [early, { expert: multiplying(3), weight: 1000 }], "factor"],
])("a weight at which %s overflow is refused by name", async (_, experts, name) => {
  await expect(summarize(experts)).rejects.toMatchObject({
    code: "usage",
    message: expect.stringContaining(`"${name}" overflow at a weight of`),
  });
});
