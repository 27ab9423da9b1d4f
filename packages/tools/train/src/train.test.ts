import { loadParser } from "@mas/parser/node";
import { summarize } from "@mas/summarize";
import { expect, test } from "vitest";
import { prepareExamples, TRAINABLE, trainModel } from "./index.js";

const parser = await loadParser();
const options = { parser, terms: "Invented for this test." };

const clusters = ["Oxley", "Brandt", "Tallow", "Wexmoor", "Pralin", "Lowick"].flatMap((town) =>
  ["flood", "fire"].map((event) => ({
    corpus: "invented",
    id: `${town}-${event}`,
    query: "What will repairs cost?",
    documents: ["damaged", "destroyed", "hit"].map((verb) => ({
      id: verb,
      text: `A sudden ${event} ${verb} the old school of ${town} and closed the main road on Monday.

The mayor, a former teacher, said repairs will cost $3 million. "We were not ready," she said. A spokesman said the shops stayed open.`,
    })),
    labels: {
      sentences: ["damaged", "destroyed", "hit"].map((verb) => ({
        document: verb,
        text: `A sudden ${event} ${verb} the old school of ${town} and closed the main road on Monday.`,
        grade: 3,
        fact: "a",
        dangles: false,
        superseded: false,
      })),
      briefing: [],
    },
    references: [
      `A ${event} damaged the old school and closed the main road. The mayor said repairs will cost $3 million.`,
    ],
  })),
);
const compressions = Array.from({ length: 200 }, (_, at) => ({
  corpus: "cuts",
  source: `The council, which met on Monday, approved ${at + 2} new houses near the river.`,
  shorter: `The council${at % 2 ? ", which met on Monday," : ""} approved ${at + 2} houses.`,
}));
const examples = await prepareExamples({ clusters, compressions }, parser);

test("every model trains on a user's data, and summarize then uses them", async () => {
  const models = {};
  for (const name of TRAINABLE) {
    const file = await trainModel(name, examples, { ...options, models });
    const formatVersion = ["qtsg", "concepts"].includes(name) ? 2 : 1;
    expect(file).toMatchObject({ formatVersion, name, terms: options.terms });
    expect(file.trainedOn).toEqual(["invented"]);
    models[name] = { json: JSON.stringify(file), source: name };
  }
  for (const method of ["default", "ma-ilp"]) {
    expect((await summarize(clusters[0].documents, { parser, models, method, words: 25 })).text).toMatch(
      /school/,
    );
  }
});

test.each(TRAINABLE)("%s says when it has too little data", async (name) => {
  await expect(trainModel(name, { clusters: [], compressions: [] }, options)).rejects.toMatchObject({
    code: "input",
  });
});

test("a cluster without a reference is named", async () => {
  await expect(
    prepareExamples({ clusters: [{ ...clusters[0], references: [" "], labels: undefined }] }, parser),
  ).rejects.toThrow(/"Oxley-flood" has no reference/);
});

test("an outside expert that fails in training is named", async () => {
  const expert = { name: "guest", version: "1", model: null, train: () => JSON.parse("{") };
  await expect(trainModel(expert, examples, options)).rejects.toThrow(
    /^The expert "guest" failed in train\(\)/,
  );
});
