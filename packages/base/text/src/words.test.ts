import { expect, test } from "vitest";
import { isStopWord, stem } from "./words.js";

test("forms of one word share a stem, whatever their case or apostrophe", () => {
  expect(["Floods", "flooded", "FLOODING"].map(stem)).toEqual(["flood", "flood", "flood"]);
  expect(stem("US")).toBe("us");
  expect(stem("’s")).toBe(stem("'s"));
  expect(stem("constructor")).toBe("constructor");
});

test("stems stay right once the memo has been emptied", () => {
  const before = stem("bridges");
  for (let number = 0; number <= 400_000; number++)
    stem(String.fromCharCode(0x4e00 + (number >> 10), 0x4e00 + (number & 1023)));
  expect(stem("bridges")).toBe(before);
});

test.each(["the", "The", "will", "not", "n’t", "'s", "us", "may", "who"])("%s is a stop word", (word) => {
  expect(isStopWord(word)).toBe(true);
});

test.each(["bridge", "7", "US", "May", "WHO"])("%s is not a stop word", (word) => {
  expect(isStopWord(word)).toBe(false);
});
