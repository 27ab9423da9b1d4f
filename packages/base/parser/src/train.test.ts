import { expect, it } from "vitest";
import { bracketsOf, parseText } from "./parse-text.fixture.js";
import { createParser } from "./parser.js";
import { TOY_OPTIONS, TOY_TREE, TOY_TREEBANK } from "./toy-treebank.fixture.js";
import { trainParser } from "./train.js";

const train = (options) => trainParser([TOY_TREEBANK], { ...TOY_OPTIONS, epochs: 2, ...options });

it("learns a small grammar, and says what from", async () => {
  const parser = createParser(trainParser([TOY_TREEBANK], TOY_OPTIONS));
  expect((await parseText(parser, "a big goat met the mayor.")).map(bracketsOf)).toEqual([TOY_TREE]);
  expect(parser.manifest).toMatchObject({ name: "parser", trainedOn: ["toy.mrg"], terms: "Invented." });
  expect(parser.manifest.scores).toMatchObject({ trees: 176, heldOutTrees: 16, heldOutF1: 100 });
}, 60_000);

it("gives the same bytes for the same seed", () => {
  expect(train({ seed: 5 })).toEqual(train({ seed: 5 }));
  expect(train({ seed: 6 })).not.toEqual(train({ seed: 5 }));
});

it("reports each pass, and hands over models that open", () => {
  const [lines, checkpoints] = [[], []];
  train({
    epochs: 3,
    onProgress: (line) => lines.push(line),
    onCheckpoint: (bytes) => checkpoints.push(bytes),
  });
  expect(lines.map((line) => line.split(":")[0])).toEqual(["Pass 1 of 3", "Pass 2 of 3", "Pass 3 of 3"]);
  expect(checkpoints.map((bytes) => createParser(bytes).manifest.name)).toEqual(["parser", "parser"]);
});

it("reads word vectors with or without a count line, a byte order mark or CRLF", () => {
  const withVectors = (text) => train({ vectors: { name: "v", text } });
  const plain = withVectors("goat 0.5 1\nyak 0.4 1\n");
  expect(withVectors("\ufeff2 2\r\ngoat 0.5 1 \r\nyak 0.4 1 \r\n")).toEqual(plain);
  expect(withVectors("goat -1 1\nyak 0.4 1\n")).not.toEqual(plain);
});

it.each([
  [() => trainParser([{ name: "few.mrg", text: TOY_TREE }]), /needs 20 different trees.* found 1\./],
  [() => trainParser([{ name: "cut.mrg", text: "(S (NP" }]), /^cut\.mrg: Bad tree on line 1/],
  [() => train({ epochs: 0 }), /whole numbers above 0/],
  [() => train({ vectors: { name: "v", text: "goat 1 2\nyak 1" } }), /word vector on line 2/],
])("refuses bad input %#", (attempt, message) => {
  expect(attempt).toThrow(message);
});
