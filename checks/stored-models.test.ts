import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expertsOf, summarize } from "../packages/running/summarize/src/node.js";
import { workspacesIn } from "../scripts/workspace.js";

// Each package keeps a model file of every format that it has released. They never change.
const stored = workspacesIn("packages")
  .map(({ folder }) => join(folder, "src/fixtures"))
  .filter(existsSync)
  .flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /(?:^|-)format-\d+\.json$/.test(name))
      .map((name) => join(folder, name)),
  )
  .map((path) => readFileSync(path, "utf8"))
  .map((json) => ({ ...JSON.parse(json), json }))
  // A briefing's memory is no model, and has tests of its own.
  .filter((file) => "model" in file);
const RELEASED = [
  "bigrams",
  "concepts",
  "cuts",
  "fidelity",
  "focus",
  "lexical",
  "qtsg",
  "salience",
  "style",
  "trimming",
  "weights",
  "worth",
];
/** Their files still open, and nothing reads them. */
const RETIRED = ["fidelity", "trimming"];
const inUse = stored.filter(({ name }) => !RETIRED.includes(name));
const OF_PAPER = ["qtsg", ...expertsOf("ma-ilp").map(({ name }) => name)];

const documents = ["damaged", "destroyed", "hit"].map((verb) => ({
  id: verb,
  text: `A sudden flood ${verb} the old school on Monday. The mayor, a former teacher, said repairs will cost $3 million.`,
}));
const summarizeWith = (name, json) =>
  summarize(documents, {
    method: OF_PAPER.includes(name) ? "ma-ilp" : "default",
    query: "What will repairs cost?",
    words: 30,
    models: { [name]: { json, source: "stored.json" } },
  });

test("there is a file of each released kind", () =>
  expect(stored.filter(({ formatVersion }) => formatVersion === 1).map(({ name }) => name)).toEqual(
    expect.arrayContaining(RELEASED),
  ));

test.each(stored)("a $name file of format $formatVersion opens", async ({ name, json: text }) => {
  expect((await summarizeWith(name, text)).text).toMatch(/flood|repairs/);
});

test.each(inUse)("a $name file of a newer format is refused by name", async ({ name, json: text }) => {
  const newer = JSON.stringify({ ...JSON.parse(text), formatVersion: 9 });
  await expect(summarizeWith(name, newer)).rejects.toThrow(/^stored\.json has model format 9.*Upgrade/);
});

/** Replaces one value, found by taking a turn at each level. */
function withValue(data, [turn, ...turns], value) {
  const keys = typeof data === "object" && data ? Object.keys(data) : [];
  if (turn === undefined || keys.length === 0) return value;
  const key = keys[turn % keys.length];
  return Object.assign(structuredClone(data), { [key]: withValue(data[key], turns, value) });
}

test.each(inUse)("a damaged $name file still works, or gets a clear error", async ({ name, json: text }) => {
  const file = JSON.parse(text);
  const altered = fc
    .tuple(
      fc.array(fc.nat(999), { maxLength: 6, size: "max" }),
      fc.constantFrom(undefined, null, -1, 0, 0.5, 999, "", "x", true, [], {}),
    )
    .map(([turns, value]) => JSON.stringify({ ...file, model: withValue(file.model, turns, value) }));
  const cut = fc.nat(text.length).map((end) => text.slice(0, end));
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: altered, weight: 5 }, cut), async (json) => {
      const outcome = await summarizeWith(name, json).then(
        ({ status }) => status,
        ({ message }) => message,
      );
      expect(outcome).toMatch(/^(?:optimal$|feasible$|heuristic$|stored\.json is damaged)/);
    }),
    { seed: 7, numRuns: 40 },
  );
});
