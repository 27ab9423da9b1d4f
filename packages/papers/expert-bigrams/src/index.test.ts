import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { expect, test } from "vitest";
import bigrams from "./index.js";

test.each(conformanceTests(bigrams))("%s", (_, check) => expect(check).not.toThrow());

const about = (noun, verb = "burst") => `(S (NP (DT The) (NN ${noun})) (VP (VBD ${verb})) (. .))`;
const weightsOf = (trees, words) =>
  Object.fromEntries(
    bigrams
      .survey(sampleCluster(trees, { words }), bigrams.model, [])
      .concepts.map(({ text, weight }) => [text, weight]),
  );

test("a bigram weighs as many as the documents that have it, in any inflection", () => {
  const trees = [[about("dam"), about("dam")], [about("dams", "bursts")]];
  expect(weightsOf(trees, 100)).toEqual({ "The dam": 2, "dam burst": 2 });
});

test("it must be in 3 documents of 10, unless that leaves too few for the budget", () => {
  const trees = ["dam", "dam", "dam", "pipe", "pipe", "tyre", "boiler", "main", "bank", "drum"].map(
    (noun) => [about(noun)],
  );
  expect(Object.keys(weightsOf(trees, 2))).toEqual(["The dam", "dam burst"]);
  expect(weightsOf(trees, 100)).toHaveProperty("tyre burst", 1);
});
