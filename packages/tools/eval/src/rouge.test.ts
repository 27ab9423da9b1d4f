import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rouge, rougeSignature } from "./rouge.js";
import { tokenize, tokenizerWarning } from "./tokens.js";

describe("tokens", () => {
  const tokens = (text: string, options = {}) => tokenize(text, options).flat();

  test("are lower-cased runs of ASCII letters and digits", () => {
    expect(tokens("The U.S.-led $4.5 bid", { stem: false })).toEqual([
      "the",
      "u",
      "s",
      "led",
      "4",
      "5",
      "bid",
    ]);
  });

  test.each([
    ["was", "was"],
    ["went", "go"],
    ["children", "child"],
    ["ashes", "ash"],
    ["morses", "mors"],
    ["constructor", "constructor"],
    ["hopping", "hop"],
    ["hoping", "hope"],
    ["possibly", "possibl"],
    ["geology", "geologi"],
    ["technology", "technolog"],
    ["environmental", "environ"],
    ["professional", "profess"],
  ])("%s has the stem %s", (word, stem) => {
    expect(tokens(word)).toEqual([stem]);
  });

  test("are cut by whitespace words, across lines of any kind", () => {
    expect(tokenize("\uFEFF a-b c\r\n\r\nd e", { words: 3 })).toEqual([["a", "b", "c"], ["d"]]);
  });

  test("keep every script on request, however its accents are encoded", () => {
    expect(tokens("Cafe\u0301 МОСТ 大桥", { unicode: true })).toEqual(["café", "мост", "大", "桥"]);
  });

  test("warn of dropped letters only where they matter", () => {
    expect(tokenizerWarning(["Мост закрыт"])).toMatch(/"Мост".*--unicode/);
    expect(tokenizerWarning(["Мост закрыт"], { unicode: true })).toBeUndefined();
    expect(tokenizerWarning([`Zoë’s ${"“word” — ".repeat(40)}`])).toBeUndefined();
  });
});

describe("rouge", () => {
  test("pools hits and totals over the references", () => {
    const { rouge1, rouge2 } = rouge("a b c", ["a b", "b c d e f g"]);
    expect(rouge1).toEqual({ recall: 4 / 8, precision: 4 / 6, f: expect.closeTo(4 / 7) });
    expect(rouge2.recall).toBe(2 / 6);
  });

  test("jackknifing averages over the sets that leave one reference out", () => {
    expect(rouge("a b c", ["a b", "b c d e f g"], { jackknife: true }).rouge1.recall).toBeCloseTo(
      (1 + 2 / 6) / 2,
    );
    expect(rouge("a", ["a b"], { jackknife: true }).rouge1.recall).toBe(0.5);
  });

  test("counts a repeated word no more often than the reference has it", () => {
    expect(rouge("a a a a", ["a a b"]).rouge1.precision).toBe(0.5);
  });

  test("SU4 skips up to four words, and leaves out the last unigram", () => {
    expect(rouge("a x x x x b", ["a b"]).rougeSU4.recall).toBe(1);
    expect(rouge("a x x x x x b", ["a b"]).rougeSU4.recall).toBe(0.5);
  });

  test("ROUGE-L takes the union over the summary's lines", () => {
    expect(rouge("c d\na b", ["a b c d"]).rougeL.recall).toBe(1);
    expect(rouge("c d a b", ["a b c d"]).rougeL.recall).toBe(0.5);
  });

  test("the word limit cuts the references too", () => {
    expect(rouge("a b x", ["a b c d"], { words: 2 }).rouge2).toEqual({ recall: 1, precision: 1, f: 1 });
  });

  test("an empty summary scores zero, as does text that the official tokenizer drops", () => {
    expect(rouge("", ["a b"]).rougeL).toEqual({ recall: 0, precision: 0, f: 0 });
    expect(rouge("мост закрыт", ["мост закрыт"]).rouge2.f).toBe(0);
    expect(rouge("мост закрыт", ["мост закрыт"], { unicode: true }).rouge2.f).toBe(1);
  });

  test("swapping summary and reference swaps recall and precision", () => {
    const text = fc
      .array(fc.constantFrom("a", "b", "c", "d"), { minLength: 1 })
      .map((words) => words.join(" "));
    const property = fc.property(text, text, (one, other) => {
      const backward = rouge(other, [one]);
      for (const [measure, { recall }] of Object.entries(rouge(one, [other]))) {
        expect(recall).toBe(backward[measure].precision);
        expect(recall).toBeLessThanOrEqual(1);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  test("refuses what it cannot score", () => {
    expect(() => rouge("a", [])).toThrow(/no reference/);
    expect(() => rouge("a", ["a", " \n"])).toThrow(/Reference 2 of 2 is empty/);
    expect(() => rouge("a", ["a"], { words: 0 })).toThrow(/word limit/);
    expect(() => rouge("a ".repeat(20_001), ["a"])).toThrow(/up to 20000/);
  });

  test("the signature states the settings", () => {
    expect(rougeSignature({ words: 100, jackknife: true })).toBe(
      "rouge:1.5.5|words:100|stem:yes|tokens:ascii|references:jackknifed",
    );
  });
});
