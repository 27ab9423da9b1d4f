import { sampleCluster } from "@mas/experts/testing";
import { derive, printDerivation } from "@mas/tree";
import { expect, test } from "vitest";
import { clause, constraintsOn } from "./coherence.fixture.js";
import { findOpinions, markQuotation } from "./opinion.js";

const SHOULD = clause("(NNS Towns)", "(MD should) (VP (VB build) (NP (NNS dams)))");
const OURS = clause("(NNS Floods)", "(VBD ruined) (NP (PRP$ our) (NN town))");
const JUDGED = clause("(NNS Dams)", "(VBP seem) (ADJP (JJ useless))");
const FACT = clause("(NN Rain)", "(VBD fell)");

function opinionsIn(trees, title?) {
  const cluster = sampleCluster([trees]);
  const isOpinion = findOpinions({ ...cluster, documents: [{ ...cluster.documents[0], title }] });
  return cluster.sentences.filter(isOpinion).map(({ id }) => id);
}

test("the writer's own advice or first person is an opinion, and is banned", () => {
  expect(opinionsIn([FACT, SHOULD, OURS])).toEqual([1, 2]);
  expect(constraintsOn([[FACT, SHOULD]])).toEqual(["#1 ban"]);
});

test("a view that names its owner is news", () => {
  const owned = clause("(NNP Kerr)", `(VBD said) (SBAR ${SHOULD.replace(" (. .)", "")})`);
  expect(opinionsIn([owned])).toEqual([]);
});

test("the writer is no source for the writer's own words", () => {
  expect(opinionsIn([FACT, clause("(PRP I)", "(VBD told) (NP (DT the) (NN council))")])).toEqual([1]);
});

test("a judgement is an opinion only in a column, which its title or its manner shows", () => {
  expect(opinionsIn([JUDGED, FACT], "Dams fail")).toEqual([]);
  expect(opinionsIn([JUDGED, FACT], "Opinion: Dams fail")).toEqual([0]);
  expect(opinionsIn([JUDGED, FACT, SHOULD, OURS])).toEqual([0, 2, 3]);
});

test("a sentence from the middle of a quotation gets quotation marks", () => {
  const trees = [FACT.replace("(S", "(S (`` “)"), OURS, FACT.replace("(. .)", "(. .) ('' ”)"), OURS];
  const { forests, sentences } = sampleCluster([trees]);
  const paragraph = sentences.map((sentence) => ({ ...sentence, paragraph: 0 }));
  const textOf = (id) => printDerivation(derive(forests[id]), markQuotation(paragraph[id], paragraph)).text;
  expect([1, 3].map(textOf)).toEqual(['"Floods ruined our town."', "Floods ruined our town."]);
});
