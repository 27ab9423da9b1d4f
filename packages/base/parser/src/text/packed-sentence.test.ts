import { expect, test } from "vitest";
import { splitSentences } from "./sentences.js";

test("a long input's later sentences are packed, and read and copy as any others do", () => {
  const text = "“It’s gone,” Dr. Lee said.  The 90-metre span fell.\n\nNobody died.";
  const filler = 10_000;
  const last = splitSentences([
    { id: "a", text: "It fell. ".repeat(filler) },
    { id: "b", text },
  ]).slice(filler);
  const expected = splitSentences([{ id: "b", text }]).map((each) => ({ ...each, id: each.id + filler }));
  expect(Object.getOwnPropertyDescriptor(last[0], "tokens").get).toBeDefined();
  expect(last).toEqual(expected);
  expect(last.map((sentence) => ({ ...sentence }))).toStrictEqual(expected);
  expect(structuredClone(last)).toEqual(expected);
});
