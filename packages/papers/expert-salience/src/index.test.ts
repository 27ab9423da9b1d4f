import { conformanceTests, sampleCluster, sampleExamples } from "@mas/experts/testing";
import { expect, test } from "vitest";
import salience from "./index.js";

test.each(conformanceTests(salience))("%s", (_, check) => expect(check).not.toThrow());

test("the shipped model prefers a first sentence with names to a later one with a pronoun", () => {
  const cluster = sampleCluster([
    [
      "(S (NP (NNP Oxley)) (VP (VBD lost) (NP (CD 40) (NNS homes))) (. .))",
      "(S (NP (PRP It)) (VP (VBD recovered)) (. .))",
    ],
  ]);
  const { scores } = salience.advise(cluster, salience.model);
  const [first, second] = cluster.forests.map(({ root }) => scores.get(root.options[0]));
  expect(first).toBeGreaterThan(second);
});

test("it learns where the aligned sentences stand", () => {
  expect(salience.train(sampleExamples()).model.weights["from first sentence in document"]).toBeGreaterThan(
    0,
  );
});

test("a cut forfeits the gains of the phrases around it, and escapes no loss", () => {
  const cluster = sampleCluster([["(S (NP (NNP Ada)) (VP (VBD left) (NP (NNP Monday))) (. .))"]]);
  const cut = cluster.forests[0].nodes.find(({ rewrite }) => rewrite?.rule === "VP without NP");
  const scoreWith = (bias) => salience.advise(cluster, { bias, weights: {} }).scores.get(cut);
  expect(scoreWith(1)).toBe(-1);
  expect(scoreWith(-2)).toBe(-2);
});
