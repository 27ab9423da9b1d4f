import { expect, test } from "vitest";
import { chronological } from "./index.js";
import { scoring, summarize } from "./pipeline.fixture.js";

const DATED = [
  { id: "late", date: "2021-03-18", text: "Roads closed.\nCrews came." },
  { id: "early", date: "2021-03-16", text: "Rain fell.\nDams burst." },
];

test("sentences come by date and then by place, whatever their scores and the order of the input", async () => {
  for (const documents of [DATED, DATED.toReversed()]) {
    const { text } = await summarize([scoring([1, 2, 3, 4])], { documents });
    expect(text).toBe("Rain fell. Dams burst. Roads closed. Crews came.");
  }
});

test("an undated document stays behind the one that was given before it", () => {
  const [late, early] = DATED;
  const ordered = chronological([late, { id: "undated", text: "" }, early]);
  expect(ordered.map(({ id }) => id)).toEqual(["early", "late", "undated"]);
});

test("a recipe's orderer sets the order and the paragraphs", async () => {
  const orderer = ([first, second, third]) => [[third, first], [second]];
  const { text, sentences } = await summarize([scoring([1, 1, 1, -1])], { recipe: { orderer } });
  expect(text).toBe("Roads closed. Rain fell.\n\nDams burst.");
  expect(sentences.map(({ startsParagraph }) => startsParagraph)).toEqual([undefined, undefined, true]);
});

test("the orderer is told what each sentence leans on", async () => {
  const leaning = scoring([-1, -1, 5, -1], (forests) => ({
    constraints: [{ kind: "requires", node: forests[2].leaves[0], anyOf: [forests[1].root] }],
  }));
  const textOf = ({ forest }) => forest.sentence.text;
  let contexts = [];
  const orderer = (chosen, { contextOf }) => {
    contexts = chosen.map((each) => [textOf(each), ...contextOf(each).map(textOf)]);
    return [chosen];
  };
  await summarize([leaning], { recipe: { orderer } });
  expect(contexts).toEqual([["Dams burst."], ["Roads closed.", "Dams burst."]]);
});
