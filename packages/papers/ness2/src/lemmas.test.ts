import { sentenceFromBrackets } from "@mas/tree";
import { expect, test } from "vitest";
import { lemmasOf } from "./lemmas.js";

test("subjects and the objects of verbs and prepositions have a role, and stop words are left out", () => {
  const sentence = sentenceFromBrackets(`
    (S (NP (NP (DT The) (NN mayor)) (CC and) (NP (DT the) (NNP US)))
       (VP (VBD blamed) (NP (DT the) (JJ old) (NN river) (NN dam)) (PP (IN for) (NP (NNS floods)))) (. .))`);
  expect(Object.fromEntries(lemmasOf(sentence))).toEqual({
    mayor: true,
    us: true,
    blamed: false,
    old: false,
    river: true,
    dam: true,
    floods: true,
  });
});
