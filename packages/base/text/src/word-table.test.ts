import type { RawSentence } from "@mas/tree";
import { describe, expect, it, vi } from "vitest";
import { perWord, wordTableOf } from "./word-table.js";

function sentenceOf(text: string, id: number, document = "a"): RawSentence {
  const tokens = [...text.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  return { id, document, index: id, paragraph: 0, start: 0, end: text.length, text, tokens };
}

const sentences = ["The bridges fell .", "A bridge fell in May ."].map((text, id) => sentenceOf(text, id));

describe("the word table", () => {
  it("gives one word to a spelling, and one stem id to its inflections", () => {
    const table = wordTableOf({ sentences });
    const [first, second] = sentences.map((sentence) => table.wordsIn(sentence));
    expect(second.map(({ text }) => text)).toEqual(["A", "bridge", "fell", "in", "May", "."]);
    expect(second[2]).toBe(first[2]);
    expect(second[1].id).not.toBe(first[1].id);
    expect(second[1].stemId).toBe(first[1].stemId);
    expect(table.stemIdOf("bridg")).toBe(first[1].stemId);
    expect(second.filter(({ isContent }) => isContent).map(({ stem }) => stem)).toEqual([
      "bridg",
      "fell",
      "mai",
    ]);
  });

  it("is built once for an input", () => {
    expect(wordTableOf({ sentences })).toBe(wordTableOf({ sentences }));
  });

  it("reads a sentence from elsewhere that has the id of one of its own", () => {
    const words = wordTableOf({ sentences }).wordsIn(sentenceOf("Which tunnel fell ?", 0, "query"));
    expect(words.map(({ plain }) => plain)).toEqual(["which", "tunnel", "fell", "?"]);
  });

  it("describes each word once", () => {
    const table = wordTableOf({ sentences });
    const describeWord = vi.fn(({ text }) => text === "fell");
    const isFell = perWord(describeWord);
    const found = sentences.flatMap((sentence) => table.wordsIn(sentence)).filter(isFell);
    expect(found).toHaveLength(2);
    expect(describeWord).toHaveBeenCalledTimes(8);
  });
});
