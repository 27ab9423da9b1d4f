import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Steering } from "./steering.js";

const document = { id: "a", text: "The old ferry sank. Nobody was hurt." };
const sentence = { document, span: [0, 19] as const };
const phrase = { document, span: [4, 7] as const };

test("a newer choice replaces only those that it contradicts", () => {
  const steering = new Steering(signal([document]));
  const kinds = () => steering.choices.value.map(({ kind }) => kind);
  steering.add("ban", { document, span: [20, 36] });
  steering.add("pin", sentence);
  steering.add("restore", phrase);
  expect(kinds()).toEqual(["ban", "pin", "restore"]);
  steering.toggle("ban", sentence);
  expect(kinds()).toEqual(["ban", "ban"]);
  steering.toggle("pin", sentence);
  expect(steering.passages("ban")).toEqual([{ document: "a", start: 20, end: 36 }]);
});

test("a choice does not pass to another document that takes the same id", () => {
  const documents = signal([document]);
  const steering = new Steering(documents);
  steering.add("pin", sentence);
  documents.value = [{ id: "a", text: "Something else." }];
  expect(steering.passages("pin")).toEqual([]);
});
