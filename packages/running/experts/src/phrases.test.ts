import { sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { topPhrases } from "./phrases.js";

test("the top phrases reach the verb's arguments, past any auxiliary, and no further", () => {
  const { tree, tokens } = sentenceFromBrackets(
    "(S (NP (NN Rain)) (VP (MD may) (VP (VB fall) (PP (IN on) (NP (NNP Oxley))))) (. .))",
  );
  expect(topPhrases(tree).map(({ label, start }) => `${label} ${tokens[start].text}`)).toEqual([
    "S Rain",
    "NP Rain",
    "VP may",
    "VP fall",
    "PP on",
  ]);
});
