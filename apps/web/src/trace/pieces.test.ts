import { expect, test } from "vitest";
import { droppedPhrases, piecesOf } from "./pieces.js";

const text = "However, the ferry, which is old, sank on Monday.";
const spanOf = (part: string) => [100 + text.indexOf(part), 100 + text.indexOf(part) + part.length] as const;
const sentence = {
  text: "The ferry sank in May 2021.",
  source: { document: "a", start: 100, end: 100 + text.length, text },
  kept: [spanOf("ferry"), spanOf("sank"), spanOf(".")],
  edits: [
    { span: spanOf("the"), text: "The", reason: "capital" },
    { span: spanOf("on Monday"), text: "in May 2021", reason: "date" },
  ],
};

test("the pieces make up the source, and no space at the edge of a cut is struck", () => {
  const pieces = piecesOf(sentence);
  expect(pieces.map((piece) => piece.text).join("")).toBe(text);
  expect(pieces.filter(({ kind }) => kind !== "kept").map(({ kind, text }) => [kind, text])).toEqual([
    ["dropped", "However,"],
    ["edited", "the"],
    ["dropped", ", which is old,"],
    ["edited", "on Monday"],
  ]);
});

test("kept spans may come in another order, and an insertion has a place", () => {
  const end = sentence.source.end;
  const edits = [{ span: [end, end] as const, text: "”", reason: "quotation" }];
  const pieces = piecesOf({ ...sentence, kept: sentence.kept.toReversed(), edits });
  expect(pieces.map((piece) => piece.text).join("")).toBe(text);
  expect(pieces.at(-1)).toMatchObject({ kind: "edited", text: "", edit: edits[0] });
});

test("a phrase to restore leaves out the commas around it", () => {
  expect(droppedPhrases(sentence).map(({ span }) => span)).toEqual([
    spanOf("However"),
    spanOf("which is old"),
  ]);
});
