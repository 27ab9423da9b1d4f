import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { optionsOf, Steering } from "./steering.js";

const document = { id: "a", text: "The old ferry sank. Nobody was hurt." };
const sentence = { document, span: [0, 19] as const };

function newSteering() {
  const documents = signal([document]);
  const steering = new Steering(documents);
  return { documents, steering, kinds: () => steering.choices.value.map(({ kind }) => kind) };
}

test("a ban sets a pin aside until it is taken back, and a pin ends a ban", () => {
  const { steering, kinds } = newSteering();
  steering.toggle("pin", sentence);
  steering.restorePhrase(sentence, [4, 7]);
  steering.toggle("ban", sentence);
  expect(kinds()).toEqual(["ban"]);
  steering.toggle("ban", sentence);
  expect(kinds()).toEqual(["pin", "restore"]);
  steering.toggle("ban", sentence);
  steering.toggle("pin", sentence);
  expect(kinds()).toEqual(["restore", "pin"]);
});

test("a pin from outside the summary keeps the first wording that it is printed with", () => {
  const { steering } = newSteering();
  const wordingWith = (end: number) => ({ kept: [[0, end]], edits: [], rules: [] });
  steering.keepWording(sentence, wordingWith(7));
  expect(steering.choices.value).toEqual([]);
  steering.toggle("pin", sentence);
  for (const end of [13, 19]) steering.keepWording(sentence, wordingWith(end));
  expect(optionsOf(steering.choices.value).pins.map(({ wording }) => wording)).toEqual([wordingWith(13)]);
});

test("a phrase that is restored twice is one choice", () => {
  const { steering } = newSteering();
  for (const phrase of [
    [4, 7],
    [0, 3],
    [4, 7],
  ])
    steering.restorePhrase(sentence, phrase);
  expect(steering.choices.value.map(({ text }) => text)).toEqual(["The", "old"]);
});

test("a choice follows its sentence into a corrected file, and not into another of the same name", () => {
  const { documents, steering } = newSteering();
  steering.toggle("pin", sentence, { kept: [[8, 19]], edits: [], rules: [] });
  steering.restorePhrase(sentence, [4, 7]);
  documents.value = [{ id: "a", text: `Sad news. ${document.text}` }];
  expect(optionsOf(steering.choices.value)).toMatchObject({
    pins: [{ start: 10, end: 29, wording: { kept: [[18, 29]] } }],
    keep: [{ start: 14, end: 17 }],
  });
  documents.value = [{ id: "a", text: "Something else." }];
  expect(steering.choices.value).toEqual([]);
});

test("a phrase that was restored before a pin can be dropped again", () => {
  const { steering } = newSteering();
  const cut = {
    kept: [
      [0, 3],
      [8, 19],
    ],
    edits: [],
    rules: [],
  };
  steering.restorePhrase(sentence, [4, 7], cut);
  steering.toggle("pin", sentence, { ...cut, kept: [[0, 19]] });
  steering.undo(steering.find("restore", sentence));
  expect(optionsOf(steering.choices.value)).toMatchObject({ pins: [{ wording: cut }], keep: [] });
});
