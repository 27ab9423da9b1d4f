import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fitFor } from "../kinds.js";
import { readModel } from "../model-file.js";
import { indexPassages } from "../passages.js";
import { readQuestion } from "../question.js";
import { QUESTION_CLUSTERS } from "../reading.fixture.js";
import { fitPhrasing } from "./fit-phrasing.js";

const { table } = readModel(readFileSync(new URL("../fixtures/format-1.bin", import.meta.url)), "toy").model;
const { kinds, echoes } = fitPhrasing(
  QUESTION_CLUSTERS.map(({ sentences, questions }) => ({
    index: indexPassages(sentences, table),
    questions: [...questions, { question: "Describe the repairs.", answer: /school/ }],
  })),
  table,
);

test("each question learns the shape of its own answers", () => {
  const fit = (question, shape) => fitFor(kinds, readQuestion(question, table).cues)([shape]);
  expect(fit("What will it cost?", "sum")).toBeGreaterThan(fit("How many?", "sum"));
  expect(fit("How many?", "number")).toBeGreaterThan(fit("How many?", "word"));
});

test("a word that answers never echo is not searched for", () => {
  const { terms } = readQuestion("Describe the repairs.", table, echoes);
  expect(terms.map(({ word }) => word)).toEqual(["repairs"]);
});
