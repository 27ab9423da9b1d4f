import { makeModelFile } from "@mas/tree";
import { expect, test, vi } from "vitest";
import { modelFor } from "./index.js";
import { expert, summarize } from "./pipeline.fixture.js";

const stored = (formatVersion, model, name = "third") => {
  const file = makeModelFile({ name, version: "1.0.0", trainedOn: [], terms: "", scores: {}, model });
  return { third: { json: JSON.stringify({ ...file, formatVersion }), source: "mine.json" } };
};
const third = expert("third", {
  model: ["shipped"],
  modelFormat: 3,
  migrate: (data, from) => [...data, `from ${from}`],
  checkModel: (data) => data.map((note) => note.trim()),
  conclude: (_, __, notes) => ({ notes }),
});

test.each([
  [1, ["mine", "from 1", "from 2"]],
  [2, ["mine", "from 2"]],
  [3, ["mine"]],
])("a model of format %i passes through each later step", async (format, notes) => {
  expect((await summarize([third], { models: stored(format, ["mine"]) })).notes).toEqual(notes);
});

test("without a file of its name, the shipped model is used", () => {
  expect(modelFor(third, { other: stored(1, []).third })).toEqual(["shipped"]);
});

test.each([
  ["of a newer format", stored(4, []), /^mine\.json has model format 4, and this release reads up to 3/],
  ["that cannot be migrated", stored(1, null), /^mine\.json is damaged/],
  ["that fails its check", stored(3, [1]), /^mine\.json is damaged/],
  ["of another expert", stored(1, [], "other"), /^mine\.json holds the "other" model/],
  [
    "that is binary",
    { third: { json: "", bytes: new Uint8Array(1), source: "mine.bin" } },
    /^mine\.bin is not the kind/,
  ],
])("a model %s is refused before any work", async (_, models, message) => {
  const onProgress = vi.fn();
  await expect(summarize([third], { models, onProgress })).rejects.toThrow(message);
  expect(onProgress).not.toHaveBeenCalled();
});

test("a file is opened once for many summaries", async () => {
  const counted = { ...third, checkModel: vi.fn(third.checkModel) };
  const models = stored(3, []);
  await summarize([counted], { models });
  await summarize([counted], { models });
  expect(counted.checkModel).toHaveBeenCalledOnce();
});
