import { conformanceTests } from "@mas/experts/testing";
import { KINDS, printSentence } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { expertOn } from "./index.js";
import { kindOf } from "./kind.js";
import { fillersIn, spokenEdits } from "./speech.js";

describe.each(KINDS.filter((kind) => kind !== "news"))("the expert on a %s", (kind) => {
  test.each(conformanceTests(expertOn(kind)))("%s", (_, check) => expect(check).not.toThrow());
});

const NEWS = "The harbour board voted to close the old pier, the mayor said. “We propose a ferry,” she said.";
const PLAIN = "The pier stands on iron legs.";
const headed = (...texts) => ({ text: PLAIN, headings: texts.map((text) => ({ start: 0, text, level: 2 })) });
const turns = (...speakers) => speakers.map((speaker, start) => ({ start, speaker }));

test.each([
  ["news", [{ text: NEWS }]],
  ["news", [{ ...headed("Background", "Findings"), text: NEWS }]],
  ["news", [{ text: NEWS, author: "Tidings", turns: turns("Tidings") }]],
  ["news", [{ text: NEWS }, { text: NEWS }, { text: PLAIN, turns: turns("Host", "Guest") }]],
  ["report", [headed("Summary", "Recommendations")]],
  ["paper", [headed("Abstract", "Introduction", "Results")]],
  ["paper", [{ text: "Piers rust. In this paper we propose a coating." }]],
  ["manual", [headed("Install")]],
  ["thread", [{ text: "I will tell you by Friday.", author: "Dana", turns: turns("Dana") }]],
  ["meeting", [{ text: PLAIN, turns: turns("Ana", "Tom"), cues: [{ start: 0, seconds: 1 }] }]],
  ["news", [{ text: PLAIN.repeat(200), turns: turns("Note", "Rationale") }]],
  ["captions", [{ text: PLAIN, cues: [{ start: 0, seconds: 1 }] }]],
  ["reviews", [{ text: "I love it." }, { text: "My lid broke." }, { text: "Great kettle." }]],
])("%s is told from its signs (%#)", (kind, documents) => expect(kindOf(documents)).toBe(kind));

function spoken(text, speaker) {
  const tokens = [...text.matchAll(/[\w-]+|\S/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
  const sentence = { id: 0, document: "a", index: 0, paragraph: 0, start: 0, end: text.length, text, tokens };
  return printSentence(sentence, spokenEdits(sentence, fillersIn(sentence), speaker));
}

test.each([
  ["Okay, so um we we will, uh, ship th the case.", "We will ship the case."],
  ["It is, you know, too dear.", "It is, too dear."],
  ["So far you know the price.", "So far you know the price."],
  ["The gap in the ER is 5 mm wide.", "The gap in the ER is 5 mm wide."],
  ["No no, dial five five one.", "No no, dial five five one."],
  ["Um, okay.", "Um, okay."],
])("%s is printed without its fillers alone", (said, printed) => expect(spoken(said).text).toBe(printed));

test("the name and each filler are traced", () => {
  const { text, edits } = spoken("Um I will uh call.", "Ana");
  expect(text).toBe("Ana: I will call.");
  expect(edits.map(({ reason }) => reason)).toEqual(["filler", "speaker", "filler"]);
});
