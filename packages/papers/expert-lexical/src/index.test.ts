import { conformanceTests, sampleCluster, sampleExamples } from "@mas/experts/testing";
import { expect, test } from "vitest";
import lexical from "./index.js";

test.each(conformanceTests(lexical))("%s", (_, check) => expect(check).not.toThrow());

test("it keeps only the words that summaries use, but less than their sources do", () => {
  const { lexemes } = lexical.train(sampleExamples()).model;
  expect(lexemes.said).toMatchObject({ source: 216, summary: 24 });
  expect(lexemes.said.ratio).toBeLessThan(0);
  expect(lexemes).not.toHaveProperty("school");
  expect(lexemes).not.toHaveProperty("homes");
});

test("a word is charged once, on the node that is kept only if it survives", () => {
  const cluster = sampleCluster([["(S (NP (NNP Ada)) (VP (VBD left) (NP (NNP Monday))) (. .))"]]);
  const { scores } = lexical.advise(cluster, {
    lexemes: { monday: { source: 90, summary: 1, ratio: -1.5 } },
  });
  expect([...scores]).toEqual([[cluster.forests[0].leaves[2], -1.5]]);
});
