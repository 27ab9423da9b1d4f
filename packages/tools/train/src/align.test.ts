import { sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { alignCompression, alignSentences } from "./align.js";

const flat = (text) => sentenceFromBrackets(`(S ${text.replace(/\S+/g, "(X $&)")})`);

test("a reference sentence aligns with the sources that share most bigrams with it", () => {
  const sources = [
    "the old dam burst after heavy rain",
    "heavy rain fell all week",
    "the dam burst after heavy rain",
  ].map(flat);
  const alignments = alignSentences(sources, [flat("a dam burst after heavy rain"), flat("nobody was hurt")]);
  expect(alignments.map(({ source }) => sources.indexOf(source))).toEqual([0, 2]);
});

test("a compression is matched with the fewest cuts", () => {
  const kept = alignCompression(flat("In the night the dam burst").tokens, flat("The dam burst .").tokens);
  expect(kept).toEqual([false, false, false, true, true, true]);
});

test("a compression that adds a word is not matched", () => {
  expect(alignCompression(flat("the dam burst").tokens, flat("the dam broke").tokens)).toBeUndefined();
});
