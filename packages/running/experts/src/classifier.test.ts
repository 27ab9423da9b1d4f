import { expect, test } from "vitest";
import { checkClassifier, classify, trainClassifier } from "./index.js";

const thing = (size, ...cues) => ({ measures: { size }, cues });
/** A thing is wanted if it is large or red. */
const ROWS = Array.from({ length: 400 }, (_, at) => {
  const [size, colour, group] = [at % 7, at % 3 === 0 ? "red" : "blue", `story ${at % 10}`];
  const target = Number(size > 4 || colour === "red");
  return { ...thing(size, colour, `${group} says ${target}`), target, group };
});
const classifier = trainClassifier(ROWS, "things");

test("it learns from both the cues and the measures", () => {
  const chances = classify(classifier, [thing(1, "blue"), thing(1, "red"), thing(6, "blue")]);
  expect([...chances].map(Math.round)).toEqual([0, 1, 1]);
});

test("it learns no cue that one story alone has, however telling", () => {
  expect(classifier.cues.features.split("\n").sort()).toEqual(["blue", "red"]);
});

test("a cue that it has not seen counts for nothing", () => {
  const [plain, ...others] = classify(classifier, [thing(1), thing(1, "green"), thing(1, "constructor")]);
  expect(others).toEqual([plain, plain]);
});

test("there may be nothing to classify", () => expect(classify(classifier, [])).toHaveLength(0));

test("training is repeatable, and its result survives JSON", () => {
  const stored = JSON.stringify(trainClassifier(ROWS, "things"));
  expect(classify(checkClassifier(JSON.parse(stored), ["size"]), ROWS)).toEqual(classify(classifier, ROWS));
});

test("a stored one is refused if it lacks a part, or asks for another measure", () => {
  expect(() => checkClassifier({ cues: classifier.cues }, ["size"])).toThrow();
  expect(() => checkClassifier(classifier, ["age"])).toThrow();
});

test("too few rows are refused, by their name", () => {
  expect(() => trainClassifier(ROWS.slice(0, 39), "things")).toThrow(
    /there are 39 things, and training needs 40/,
  );
});
