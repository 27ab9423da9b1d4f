import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { expect, test } from "vitest";
import concepts from "./index.js";

test.each(conformanceTests(concepts))("%s", (_, check) => expect(check).not.toThrow());

const weightsIn = (articles) =>
  new Map(
    concepts.survey(sampleCluster(articles), concepts.model, []).concepts.map((c) => [c.text, c.weight]),
  );
const story = (noun, verb, object) => [
  `(S (NP (DT The) (NN ${noun})) (VP (VBD ${verb}) (NP (DT the) (JJ old) (NN ${object}))) (. .))`,
];

test("what every lead tells outweighs a detail", () => {
  const weights = weightsIn([
    [...story("flood", "wrecked", "mill"), ...story("caretaker", "swept", "porch")],
    story("river", "swamped", "mill"),
    story("water", "ruined", "mill"),
  ]);
  expect(weights.get("old mill")).toBeGreaterThan(2 * (weights.get("old porch") ?? 0));
});

test("copies of one story count as one source", () => {
  const [flood, fire] = [story("flood", "wrecked", "mill"), story("blaze", "gutted", "chapel")];
  expect(weightsIn([flood, fire, flood, flood])).toEqual(weightsIn([flood, fire]));
});
