import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loadParser } from "./node.js";
import { bracketsOf, parseText } from "./parse-text.fixture.js";
import { createParser } from "./parser.js";
import { TOY_TREE } from "./toy-treebank.fixture.js";

// Written by release 0.1.0. Every later release must open it, so never make it again.
const FORMAT_1 = new URL("fixtures/format-1.bin", import.meta.url);
const bytes = readFileSync(FORMAT_1);
const refusal = (message) =>
  expect.objectContaining({ code: "model", message: expect.stringMatching(message) });

it("opens a model of format 1, from a file, a view or a buffer", async () => {
  const unaligned = Buffer.concat([Buffer.of(0), bytes]).subarray(1);
  for (const parser of [
    await loadParser(FORMAT_1),
    createParser(unaligned),
    createParser(Uint8Array.from(bytes).buffer),
  ]) {
    const [sentence] = await parseText(parser, "a big goat met the mayor.");
    expect(bracketsOf(sentence)).toBe(TOY_TREE);
    expect(sentence.tokens[3].lemma).toBe("meet");
  }
});

it("refuses a newer format by name", () => {
  const newer = Buffer.from(
    bytes.toString("latin1").replace('"formatVersion":1', '"formatVersion":9'),
    "latin1",
  );
  expect(() => createParser(newer, "new.bin")).toThrow(refusal(/^new\.bin has model format 9.*Upgrade/));
});

it("refuses a missing file and a file of another kind", async () => {
  await expect(loadParser("no-such.bin")).rejects.toEqual(refusal(/no-such\.bin \(ENOENT\)/));
  expect(() => createParser(Buffer.from("<!doctype html><p>Not found"))).toThrow(
    refusal(/not a parser model/),
  );
});

it("refuses a file that is cut short, lengthened or changed anywhere", () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (at, bits) => {
      const changed = Uint8Array.from(bytes);
      changed[at] ^= bits;
      for (const damaged of [changed, bytes.subarray(0, at), Buffer.concat([bytes, Buffer.alloc(bits)])]) {
        expect(() => createParser(damaged, "x.bin")).toThrow(refusal(/^x\.bin /));
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
