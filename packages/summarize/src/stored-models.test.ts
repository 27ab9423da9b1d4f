import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readModels, summarize } from "./node.js";

// These files stand for what users have stored, and never change.
const models = await readModels(fileURLToPath(new URL("fixtures/format-1", import.meta.url)));
const NAMES = ["bigrams", "concepts", "fidelity", "focus", "lexical", "qtsg", "salience", "style", "weights"];
const OF_DEFAULT = ["concepts", "fidelity", "focus", "weights"];

const documents = ["damaged", "destroyed", "hit"].map((verb) => ({
  id: verb,
  text: `A sudden flood ${verb} the old school on Monday. The mayor, a former teacher, said repairs will cost $3 million.`,
}));
const summarizeWith = (name, json) =>
  summarize(documents, {
    method: OF_DEFAULT.includes(name) ? "default" : "ma-ilp",
    query: "What will repairs cost?",
    words: 30,
    models: { [name]: { json, source: "stored.json" } },
  });

test("there is a file of each kind", () => expect(Object.keys(models)).toEqual(NAMES));

test.each(NAMES)("a %s file of format 1 opens", async (name) => {
  expect((await summarizeWith(name, models[name].json)).text).toMatch(/flood|repairs/);
});

test.each(NAMES)("a %s file of a newer format is refused by name", async (name) => {
  const newer = JSON.stringify({ ...JSON.parse(models[name].json), formatVersion: 9 });
  await expect(summarizeWith(name, newer)).rejects.toThrow(/^stored\.json has model format 9.*Upgrade/);
});

/** Replaces one value, found by taking a turn at each level. */
function withValue(data, [turn, ...turns], value) {
  const keys = typeof data === "object" && data ? Object.keys(data) : [];
  if (turn === undefined || keys.length === 0) return value;
  const key = keys[turn % keys.length];
  return Object.assign(structuredClone(data), { [key]: withValue(data[key], turns, value) });
}

test.each(NAMES)("a damaged %s file still works, or gets a clear error", async (name) => {
  const file = JSON.parse(models[name].json);
  const altered = fc
    .tuple(
      fc.array(fc.nat(999), { maxLength: 6, size: "max" }),
      fc.constantFrom(undefined, null, -1, 0, 0.5, 999, "", "x", true, [], {}),
    )
    .map(([turns, value]) => JSON.stringify({ ...file, model: withValue(file.model, turns, value) }));
  const cut = fc.nat(models[name].json.length).map((end) => models[name].json.slice(0, end));
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: altered, weight: 5 }, cut), async (json) => {
      const outcome = await summarizeWith(name, json).then(
        ({ status }) => status,
        ({ message }) => message,
      );
      expect(outcome).toMatch(/^(?:optimal$|stored\.json is damaged)/);
    }),
    { seed: 7, numRuns: 80 },
  );
});
