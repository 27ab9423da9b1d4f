import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { describe, expect, test } from "vitest";
import { ADA, clause, constraintsOn } from "./coherence.fixture.js";
import coherence from "./index.js";

test.each(conformanceTests(coherence))("%s", (_, check) => expect(check).not.toThrow());

describe("a word that refers back", () => {
  test.each([
    [clause("(PRP She)"), "She requires Lund"],
    [clause("(PRP They)"), "They ban"],
    [clause("(DT This) (NN plan)", "(VBD failed)"), "This requires #0"],
    [clause("(CD One)", "(VBD fell)"), "One requires #0"],
    ["(S (CC But) (NP (NN rain)) (VP (VBD fell)) (. .))", "But requires #0"],
    ["(S (ADVP (RB Additionally)) (, ,) (NP (NN rain)) (VP (VBD fell)) (. .))", "Additionally requires #0"],
    [
      "(S (ADVP (CD Two) (NNS days) (RB later)) (, ,) (NP (NN rain)) (VP (VBD fell)) (. .))",
      "Two requires #0",
    ],
    [clause("(NNS Guards)", "(VBD stopped) (NP (PRP them))"), "them ban"],
    [
      clause(
        "(NNP Minister) (NNP Kerr)",
        "(VBD said) (SBAR (S (NP (NNS crews)) (VP (VBD moved) (NP (PRP it)))))",
      ),
      "it ban",
    ],
  ])("needs what it refers to: %s", (tree, constraint) => {
    expect(constraintsOn([[ADA, tree]])).toEqual([constraint]);
  });

  test("is banned when the sentence before is not considered", () => {
    expect(constraintsOn([[ADA, clause("(PRP She)")]], (id) => id === 1)).toEqual(["She ban"]);
  });

  test.each([
    clause("(NNP Bo) (NNP Kerr)", "(VBD said) (SBAR (S (NP (PRP he)) (VP (VBD won))))"),
    "(S (PP (IN In) (NP (PRP$ his) (NN speech))) (, ,) (NP (NNP Kerr)) (VP (VBD wept)) (. .))",
    clause("(PRP It)", "(VBZ is) (ADJP (JJ unclear)) (SBAR (IN whether) (S (NP (NN rain)) (VP (VBD fell))))"),
    clause("(NN Rain)", "(VBD fell) (NP (DT this) (NN year))"),
  ])("is free when its own sentence explains it: %s", (tree) => {
    expect(constraintsOn([[ADA, tree]])).toEqual([]);
  });
});

test.each(["(NP (NN Background))", "(S (`` “) (NP (NN Rain)) (VP (VBD fell)) (. .) ('' ”))"])(
  "a heading or a quotation with no speaker cannot stand alone: %s",
  (tree) => expect(constraintsOn([[tree]])).toEqual(["#0 ban"]),
);

test.each([
  clause("(NNP Ada) (NNP Lund) (, ,) (JJ left) (, ,)", "(VBZ greets) (NP (NNS voters))"),
  clause("(DT This) (NN file) (NN photo)", "(VBZ shows) (NP (DT a) (NN dam))"),
  clause("(NNS Readers)", "(MD may) (VP (VB ring) (NP (CD 555-010-0199)))"),
  "(S (-LRB- -LRB-) (NP (NN Rain)) (VP (VBD fell)) (. .) (-RRB- -RRB-))",
])("a caption, a way to get in touch or an aside in brackets is no news: %s", (tree) => {
  expect(constraintsOn([[tree]])).toEqual(["#0 ban"]);
});

test("“a similar” thing needs the sentence before it", () => {
  expect(constraintsOn([[ADA, clause("(DT A) (JJ similar) (NN crowd)")]])).toContain("similar requires #0");
});

test("a sentence that opens with a pronoun brings the one before it to the shortlist", () => {
  const cluster = sampleCluster([[ADA, clause("(PRP She)"), ADA], [clause("(PRP They)")]]);
  expect([...coherence.survey(cluster, null, []).context]).toEqual([[1, 0]]);
});
