import { sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { resolvePronoun } from "./antecedents.js";

const said = (clause) => sentenceFromBrackets(`(S (NP (NNP Lund)) (VP (VBD said) (SBAR ${clause})) (. .))`);

test("a pronoun finds the noun of its kind in its own sentence", () => {
  const left = (pronoun) => said(`(S (NP (PRP ${pronoun})) (VP (VBD left)))`);
  expect(resolvePronoun(left("she"), 2)).toMatchObject({ kind: "person", possible: [0], likely: [0] });
  expect(resolvePronoun(left("they"), 2)).toMatchObject({ kind: "plural", possible: [], likely: [] });
  expect(resolvePronoun(left("we"), 2)).toBeUndefined();
});

test("a subject pronoun looks to the subject of the sentence before", () => {
  const sentence = sentenceFromBrackets("(S (NP (PRP She)) (VP (VBD left)) (. .))");
  const before = (noun) => sentenceFromBrackets(`(S (NP ${noun}) (VP (VBD came)) (. .))`);
  expect(resolvePronoun(sentence, 0, before("(NNP Ada) (NNP Lund)"))).toMatchObject({
    likely: [],
    inPrevious: 1,
  });
  expect(resolvePronoun(sentence, 0, before("(NNP Monday)"))?.inPrevious).toBeUndefined();
});

test("the “it” of weather stands for nothing", () => {
  expect(resolvePronoun(said("(S (NP (PRP it)) (VP (MD will) (VP (VB rain))))"), 2)?.isEmpty).toBe(true);
});
