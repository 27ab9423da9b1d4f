import { expect, test } from "vitest";
import { news } from "../news.fixture.js";

const figuresIn = (text) => news([undefined, text]).found.of(0).figures;

test.each([
  ["The blast killed 12.", [[12, "dead"]]],
  ["The toll from the fire rose to 15.", [[15, "dead"]]],
  [
    "The storm left fifteen dead and twenty-five injured.",
    [
      [15, "dead"],
      [25, "injured"],
    ],
  ],
  ["Hundreds were reported missing.", [[150, "missing"]]],
  ["The list of the missing now has 31 names.", [[31, "missing"]]],
  ["The fire destroyed 2,200 buildings.", [[2200, "build destroyed"]]],
  ["Repairs will cost $5.5 billion.", [[5.5e9, "$"]]],
  ["Malaria causes 2 million to 3 million deaths.", [[2e6, "dead"]]],
  ["Malaria kills about a million people.", [[1e6, "dead"]]],
  ["The drought killed half a million people.", [[5e5, "dead"]]],
  ["The drought killed a quarter of a million people.", [[2.5e5, "dead"]]],
  ["A quarter of a million people died in the drought.", [[2.5e5, "dead"]]],
  ["The drought killed two and a half million people.", [[2.5e6, "dead"]]],
  ["Two bombs killed the driver.", [[2, "bomb"]]],
  ["Ada Lund, 54, spoke on March 3 at 9 pm about the flood of 1998.", []],
])("%s", (text, expected) => {
  expect(figuresIn(text).map(({ value, counts }) => [value, counts])).toEqual(expected);
});

test.each([
  ["The toll fell from 115 to 97.", [115]],
  ["Police earlier said five people had died.", [5]],
  ["The toll rose to 170, but was revised down to 125.", [170]],
  ["The toll rose to 15.", []],
  ["An initial toll of 25 dead was lowered to 15.", [25]],
  ["Earlier reports of five dead and ten injured were wrong.", [5, 10]],
])("the former values in: %s", (text, expected) => {
  expect(figuresIn(text).flatMap(({ isFormer, value }) => (isFormer ? value : []))).toEqual(expected);
});
