import { expect, test } from "vitest";
import { isTraced } from "./traces.js";

const SOURCE = "Ada sued Lund in May.";
const traced = (text, kept, edits = [], rules = []) =>
  isTraced(
    {
      documents: [{ id: "a", text: SOURCE }],
      sentences: [{ text, kept, edits, rules, source: { document: "a", start: 0, end: SOURCE.length } }],
    },
    (rule) => rule === "move",
  );
const [SUED, IN, MAY, STOP] = [
  [0, 13],
  [14, 16],
  [17, 20],
  [20, 21],
];

test("a cut sentence is traced, and an anagram of it is not", () => {
  expect(traced("Ada sued Lund.", [SUED, STOP])).toBe(true);
  expect(traced("Lund sued Ada.", [SUED, STOP])).toBe(false);
});

test("words change places only by a rule, and as the kept spans say", () => {
  const moved = [[MAY, SUED, STOP], [{ span: IN, text: "In", reason: "capital" }]];
  expect(traced("In May Ada sued Lund.", ...moved, ["move"])).toBe(true);
  expect(traced("In May Ada sued Lund.", ...moved)).toBe(false);
  expect(traced("In Ada sued Lund May.", ...moved, ["move"])).toBe(false);
});

test("a substituted word needs its rule, and a span that is not also kept", () => {
  const edit = { span: IN, text: "by", reason: "substitution", rule: "swap" };
  expect(traced("Ada sued Lund by May.", [SUED, MAY, STOP], [edit], ["swap"])).toBe(true);
  expect(traced("Ada sued Lund by May.", [SUED, MAY, STOP], [edit])).toBe(false);
  expect(traced("Ada sued Lund in by May.", [[0, 16], MAY, STOP], [edit], ["swap"])).toBe(false);
});
