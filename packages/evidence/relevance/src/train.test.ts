import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { relevance } from "./index.js";
import { readModel } from "./model-file.js";
import { QUESTION_CLUSTERS, sentencesOf, toyTeacher } from "./reading.fixture.js";
import { trainRelevance } from "./train.js";

const stored = readFileSync(new URL("fixtures/format-1.bin", import.meta.url));
const open = (bytes) => relevance.openBinary(bytes, "mine.bin");

async function bestAnswer(bytes) {
  const reading = {
    sentences: QUESTION_CLUSTERS[0].sentences,
    query: sentencesOf("What will repairs cost?"),
  };
  return (await relevance.annotate(reading, open(bytes), [])).questions[0].answers[0].sentence;
}

test("a model is distilled repeatably, names its data and its teacher, and answers", async () => {
  const train = () => trainRelevance(QUESTION_CLUSTERS, { terms: "Invented.", teacher: toyTeacher });
  const { bytes, scores } = await train();
  expect((await train()).bytes).toEqual(bytes);
  expect(scores).toMatchObject({ questions: 24, answerFirst: 1 });
  expect(readModel(bytes, "new")).toMatchObject({ trainedOn: ["toy", "toy-teacher"], terms: "Invented." });
  expect(await bestAnswer(bytes)).toBe(2);
});

test("without a teacher, the table and its terms are kept", async () => {
  const { bytes } = await trainRelevance(QUESTION_CLUSTERS, { terms: "Mine.", base: open(stored) });
  const { model, terms } = readModel(bytes, "new");
  expect(model.table).toEqual(readModel(stored, "old").model.table);
  expect(terms).toBe("Mine. The word table: Invented.");
});

test("too few questions are refused", async () => {
  await expect(trainRelevance(QUESTION_CLUSTERS.slice(0, 3), { terms: "" })).rejects.toThrow(
    /Too little data/,
  );
});

test("a file of format 1 opens", async () => expect(await bestAnswer(stored)).toBe(2));

test("a damaged, newer or foreign file is refused by name", () => {
  expect(() => open(stored.with(-9, stored.at(-9) ^ 1))).toThrow(/^mine\.bin is damaged/);
  for (const length of [13, 500, stored.length - 1])
    expect(() => open(stored.subarray(0, length))).toThrow(/^mine\.bin is damaged/);
  expect(() => open(stored.with(stored.indexOf(":1,") + 1, "9".charCodeAt(0)))).toThrow(/has model format 9/);
  expect(() => open(new Uint8Array(3))).toThrow(/^mine\.bin is not a relevance model/);
});

test("the shipped model is under 8 MB", () => {
  expect(readFileSync(new URL("../models/relevance.bin", import.meta.url)).length).toBeLessThan(8e6);
});
