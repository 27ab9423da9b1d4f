import { expect, test } from "vitest";
import { consult } from "./index.js";
import { conformanceTests, sampleCluster } from "./testing.js";

const cluster = sampleCluster([["(S (NP (NN Rain)) (VP (VBD fell)) (. .))"]]);
const [{ root }] = cluster.forests;
const expert = (steps) => ({ name: "odd", version: "1.0.0", model: null, ...steps });
const concept = (weight, tokens, sentence = 0) => ({
  concepts: [{ text: "rain", weight, occurrences: [{ sentence, tokens }] }],
});

test.each([
  [undefined, /must return \{ concepts/],
  [Promise.reject(new Error("late")).catch(() => {}), /must return/],
  [{ score: new Map() }, /"score" is not one of/],
  [{ scores: {} }, /must be a Map/],
  [{ scores: new Map([[root, Number.NaN]]) }, /finite/],
  [{ scores: new Map([[root.tree, 1]]) }, /not a node/],
  [{ constraints: [{ kind: "veto", node: root }] }, /kind must be/],
  [{ constraints: [{ kind: "requires", node: root }] }, /must name nodes/],
  [{ openers: new Map([[0, -1]]) }, /openers must be/],
  [{ afterOpener: new Map() }, /afterOpener must be a function/],
  [{ repetitions: [{ cost: 1, words: [{ sentence: 0, token: 9 }] }] }, /a repetition needs/],
  [concept(-1, [0]), /above zero/],
  [concept(1, [1, 0]), /ascending/],
  [concept(1, [9]), /ascending positions in its sentence/],
  [concept(1, [0], 7), /sentence's id/],
])("malformed advice %# is blamed on its expert", (advice, fault) => {
  const advise = () => consult(expert({ advise: () => advice })).advise(cluster);
  expect(advise).toThrow(/^The expert "odd" gave a malformed answer from advise\(\)/);
  expect(advise).toThrow(fault);
});

test("the scores after an opener are checked too", () => {
  const advise = () => ({ afterOpener: () => new Map([[root, Number.NaN]]) });
  const { afterOpener } = consult(expert({ advise })).advise(cluster);
  expect(() => afterOpener(cluster.forests[0])).toThrow(/"odd".*afterOpener.*finite/);
});

test("an edit must cover tokens", () => {
  const edit = () => new Map([[0, [{ start: 1, end: 1, text: "hard", reason: "why not" }]]]);
  expect(() => consult(expert({ edit })).edit(cluster, [])).toThrow(/"odd".*must cover tokens/);
});

test("an expert that throws is named, on one line", () => {
  const survey = () => {
    throw new Error("no luck.\nat all");
  };
  expect(() => consult(expert({ survey })).survey(cluster, [])).toThrow(
    'The expert "odd" failed in survey(): no luck.',
  );
});

test("an expert needs a plain name and a step", () => {
  expect(() => consult(expert({ name: "../odd", advise: () => ({}) }))).toThrow(/its name must be/);
  expect(() => consult(expert({}))).toThrow(/needs a function/);
});

test.each([
  [
    "is not repeatable",
    { advise: ({ forests }) => ({ scores: new Map([[forests[0].root, Math.random()]]) }) },
  ],
  [
    "is not repeatable after an opener",
    { advise: () => ({ afterOpener: ({ root }) => new Map([[root, Math.random()]]) }) },
  ],
  ["changes its input", { advise: ({ forests }) => forests.reverse() && {} }],
  [
    "accepts any model",
    { advise: () => ({}), checkModel: (data) => data, train: () => ({ model: 1, scores: {} }) },
  ],
])("the conformance tests fail an expert that %s", (_, steps) => {
  expect(() => {
    for (const [, check] of conformanceTests(expert(steps))) check();
  }).toThrow();
});
