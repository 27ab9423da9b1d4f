import { sentenceFromBrackets } from "@mas/tree";
import { expect, test, vi } from "vitest";
import { cachingParser } from "./caching-parser.js";

const sentenceIn = (document: string, id = 0) =>
  sentenceFromBrackets("(S (NNS Ferries) (VBP sink))", { document, id });
const countingParser = () => ({
  split: () => [],
  parse: vi.fn(async (sentences) => sentences.map((sentence) => structuredClone(sentence))),
});

test("parses a sentence once, and gives it its new id when documents come and go", async () => {
  const inner = countingParser();
  const parser = cachingParser(inner);
  const [before] = await parser.parse([sentenceIn("b")]);
  const [twin, after] = await parser.parse([sentenceIn("a"), sentenceIn("b", 1)]);
  expect(inner.parse.mock.calls.map(([batch]) => batch.map(({ document }) => document))).toEqual([
    ["b"],
    ["a"],
  ]);
  expect(after).toEqual({ ...before, id: 1 });
  expect(twin.tree).not.toBe(after.tree);
});

test("stops between batches when it is cancelled, and keeps what it has parsed", async () => {
  const inner = countingParser();
  const parser = cachingParser(inner);
  const sentences = Array.from({ length: 60 }, (_, id) => sentenceIn(`document ${id}`, id));
  const controller = new AbortController();
  const cancelled = parser.parse(sentences, { signal: controller.signal });
  setTimeout(() => controller.abort());
  await expect(cancelled).rejects.toThrow(/abort/);
  expect(inner.parse).toHaveBeenCalledTimes(1);
  await parser.parse(sentences);
  expect(inner.parse.mock.calls.flatMap(([batch]) => batch)).toHaveLength(60);
});
