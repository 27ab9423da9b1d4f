import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { expect, test } from "vitest";
import focus from "./index.js";

test.each(conformanceTests(focus))("%s", (_, check) => expect(check).not.toThrow());

const flat = (text) => `(S ${text.replace(/\S+/g, "(NN $&)")})`;
const STORM = "A storm cut power to homes in Marrow Bay";
const REPAIRS = "Repairs to the sea wall will cost 30 million";
const ARTICLES = [[STORM, REPAIRS].map(flat), [flat(STORM)]];
const storm = {
  text: "storm cut",
  weight: 1,
  occurrences: [0, 2].map((sentence) => ({ sentence, tokens: [1, 2] })),
};
const wall = { text: "sea wall", weight: 0.1, occurrences: [{ sentence: 1, tokens: [3, 4] }] };
const surveyWith = (options) => focus.survey(sampleCluster(ARTICLES, options), focus.model, [storm, wall]);

test("with no query and nothing known, it has no advice", () => {
  expect(surveyWith({})).toEqual({});
});

test("a query raises the concepts that bear on it", () => {
  const { factors } = surveyWith({ query: [flat("What will the repairs cost")] });
  expect(factors.get(wall)).toBeGreaterThan(factors.get(storm));
});

test("a sentence that the reader knows is penalized, and its concepts fade", () => {
  const options = { known: [flat(STORM)] };
  const { factors } = surveyWith(options);
  expect(factors.get(storm)).toBeLessThan(factors.get(wall) / 10);
  const cluster = sampleCluster(ARTICLES, options);
  const { scores } = focus.advise(cluster, focus.model);
  expect(cluster.forests.map(({ root }) => Math.sign(scores.get(root) ?? 0))).toEqual([-1, 0, -1]);
});

test("a lead that reverses what the reader knows is forced", () => {
  const cluster = sampleCluster([[flat("Railway drivers will not strike over pay")]], {
    known: [flat("Railway drivers will strike over pay")],
  });
  expect(focus.advise(cluster, focus.model).constraints).toMatchObject([
    { kind: "force", node: cluster.forests[0].root },
  ]);
});
