import { expect, test } from "vitest";
import { prepare } from "./index.js";
import { expert, parser, recipeOf, scoring } from "./pipeline.fixture.js";

const surveyor = expert("surveyor", { survey: () => ({}) });
const prepared = (length: number, recipe) =>
  prepare(
    [
      { id: "a", text: "a".repeat(length - 1) },
      { id: "b", text: "b" },
    ],
    recipe,
    { parser },
  );

test.each([
  [10, surveyor],
  [5, scoring([])],
])("a method with no shortlist takes %i MB and no more", async (megabytes, asked) => {
  const limit = megabytes * 1_000_000;
  expect((await prepared(limit, recipeOf([asked]))).reading.sentences).toHaveLength(2);
  await expect(prepared(limit + 1, recipeOf([asked]))).rejects.toMatchObject({
    code: "input",
    message: expect.stringMatching(new RegExp(`test method.* at most ${megabytes} MB.*default method`)),
  });
});

test("a method with a shortlist, or with no solver, takes more", async () => {
  for (const recipe of [recipeOf([scoring([])], { shortlist: true }), recipeOf([])])
    expect((await prepared(10_000_001, recipe)).reading.sentences).toHaveLength(2);
});
