import { sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { gapsOf } from "./gaps.js";
import { linksOf } from "./links.js";

const sentence = sentenceFromBrackets(
  `(S (NP (NP (NNP Lund) (POS 's)) (NN crew)) (VP (MD will) (VP (VB meet)
    (NP (NP (DT the) (NN brother)) (PP (IN of) (NP (NNP Holt)))) (PP (IN on) (NP (NNP Monday))))) (. .))`,
);
const wordAt = (at) => sentence.tokens[at]?.text;

test("each word has a governor and a role", () => {
  expect(
    linksOf(sentence).map(({ role, governor }, at) => `${wordAt(at)} ${role} ${wordAt(governor) ?? "-"}`),
  ).toEqual([
    "Lund owner crew",
    "'s marker Lund",
    "crew subject meet",
    "will auxiliary meet",
    "meet root -",
    "the determiner brother",
    "brother object meet",
    "of adjunct brother",
    "Holt object of",
    "on adjunct meet",
    "Monday object on",
    ". punctuation meet",
  ]);
});

test("a gap drops phrases from kept words, and orphans the kept words that it governs", () => {
  const deleted = ["the", "brother", "of", "on", "Monday"];
  const gaps = gapsOf(sentence, (at) => !deleted.includes(wordAt(at)));
  expect(gaps.map(({ dropped, orphans }) => [dropped.map(wordAt), orphans.map(wordAt)])).toEqual([
    [["brother"], ["Holt"]],
    [["on"], []],
  ]);
});
