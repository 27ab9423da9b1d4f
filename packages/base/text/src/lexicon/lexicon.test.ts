import { expect, test } from "vitest";
import * as lexicon from "./index.js";

const among = (words, holds) =>
  words
    .split(" ")
    .filter((word) => holds(word))
    .join(" ");

test("months and weekdays are numbered in any form", () => {
  expect(["January", "sept.", "Sep", "MAY", "Mayor"].map(lexicon.monthNumber)).toEqual([
    1,
    9,
    9,
    5,
    undefined,
  ]);
  expect(["monday", "Thurs.", "Sun", "holiday"].map(lexicon.weekdayNumber)).toEqual([1, 4, 7, undefined]);
});

test("in running text, words that only look like dates are none", () => {
  expect(among("May may March march Sept. june", lexicon.isMonth)).toBe("May March Sept. june");
  expect(among("Sunday Sun sat Sat. holiday", lexicon.isWeekday)).toBe("Sunday Sat.");
  expect(among("weeks night yesterday birthday dam", lexicon.isTimeWord)).toBe("weeks night yesterday");
});

test("the patterns match whole names", () => {
  const date = new RegExp(`^${lexicon.WEEKDAY_PATTERN}, ${lexicon.MONTH_PATTERN} \\d+$`);
  expect(["Friday, Sept. 3", "Friday, Septic 3"].map((text) => date.test(text))).toEqual([true, false]);
});

test("a speech verb has its kind in every form", () => {
  const kinds = ["say", "told", "testifies", "admitting", "denied", "thought", "found", "swam"];
  expect(kinds.map(lexicon.speechKind).join()).toBe(
    "saying,saying,claiming,claiming,doubting,thinking,showing,",
  );
});

test("without tags, nouns are not taken for speech", () => {
  expect(among("said says warned state report found", lexicon.isSpeechVerb)).toBe("said says warned");
  expect(among("Said told warned announced", lexicon.isPlainSpeechVerb)).toBe("Said told");
  expect(among("according showing state found swam", lexicon.creditsSource)).toBe("according showing found");
});

test("negation is plain or implied", () => {
  expect(among("n’t didn't Nobody note", lexicon.isNegation)).toBe("n’t didn't Nobody");
  expect(lexicon.holdsNegation("It wasn’t hit.")).toBe(true);
  expect(lexicon.holdsNegation("She refused the notice.")).toBe(false);
  expect(lexicon.holdsNegation("She refused the notice.", { implied: true })).toBe(true);
});

test("pronouns have kinds", () => {
  expect(["Her", "them", "its", "us", "US"].map(lexicon.pronounKind).join()).toBe(
    "person,plural,thing,speaker,",
  );
});

test.each([
  ["Additionally , it rained", { kind: "aside", length: 1 }],
  ["In addition , it rained", { kind: "aside", length: 2 }],
  ["But to many it rained", { kind: "opener", length: 1 }],
  ["First , it rained", { kind: "meaningful", length: 1 }],
  ["In addition to rain", undefined],
  ["So far it rained", undefined],
  ["First aid came", undefined],
])("the connective of “%s”", (text, connective) => {
  expect(lexicon.connectiveAt(text.split(" "), 0)).toEqual(connective);
});
