import { sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { bigramsOf } from "./bigrams.js";

test("pairs neighbours, but not two stop words and not across punctuation", () => {
  const sentence = sentenceFromBrackets(
    "(S (PP (IN In) (NP (DT the) (NN spring))) (, ,) (NP (NP (NNP Oxley) (POS ’s)) (NNS bridges)) (VP (VBD closed)) (. .))",
  );
  expect(bigramsOf(sentence)).toEqual([
    { key: "the spring", text: "the spring", tokens: [1, 2] },
    { key: "oxlei 's", text: "Oxley’s", tokens: [4, 5] },
    { key: "'s bridg", text: "’s bridges", tokens: [5, 6] },
    { key: "bridg close", text: "bridges closed", tokens: [6, 7] },
  ]);
});
