import { sampleCluster } from "@mas/experts/testing";
import { buildForest, derive, printDerivation } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { ADA, clause, constraintsOn, OTHER_NEWS } from "./coherence.fixture.js";
import coherence from "./index.js";

const said = (name) => clause(`(NNP ${name})`, "(VBD said) (NP (NN nothing))");
const BO = clause(
  "(NP (NNP Bo) (NNP Kerr)) (, ,) (NP (DT a) (NN teacher)) (, ,)",
  "(VBD said) (NP (NN little))",
);

/** The chosen sentences as they are printed, after both kinds of edit. */
function printed(trees, chosen) {
  const plain = sampleCluster(trees);
  const edits = coherence.edit(plain, plain.sentences, null);
  const forests = plain.sentences.map((sentence) => buildForest(sentence, { edits: edits.get(sentence.id) }));
  const summary = chosen.map((id) => derive(forests[id]));
  const mends = coherence.mend({ ...plain, forests }, summary, null);
  return summary.map((each) => printDerivation(each, mends.get(each.forest.sentence.id)).text).join(" ");
}

describe("a lone surname", () => {
  const namesIn = (trees, chosen) => {
    const cluster = sampleCluster([trees]);
    const edits = coherence.mend(
      cluster,
      chosen.map((id) => derive(cluster.forests[id])),
      null,
    );
    return [...edits.values()].flat().map(({ text }) => text);
  };

  test("gets the full name at its first mention only", () => {
    expect(namesIn([ADA, said("Lund"), said("Lund")], [1, 2])).toEqual(["Mayor Ada Lund"]);
    expect(namesIn([ADA, said("Lund")], [0, 1])).toEqual([]);
  });

  test("stays as it is at the end of a longer name", () => {
    const fund = clause("(NP (NNP Friends)) (PP (IN of) (NP (NNP Lund)))");
    expect(namesIn([ADA, fund], [1])).toEqual([]);
  });

  test("does not take a sentence's first word for a given name", () => {
    const opener = "(S (VP (VB Meet) (NP (NNP Ada) (NNP Lund))) (. .))";
    expect(namesIn([opener, said("Lund")], [1])).toEqual([]);
  });

  test("is not confused with a place at the end of a title", () => {
    const envoy = clause(
      "(NNP Ambassador) (TO to) (NNP Norland) (NNP Ada) (NNP Lund)",
      "(VBD said) (NP (NN little))",
    );
    expect(namesIn([envoy, clause("(NNP Norland)")], [1])).toEqual([]);
    expect(namesIn([envoy, said("Lund")], [1])).toEqual([]);
  });

  test("stays as it is when two people have it, or it is a place", () => {
    expect(namesIn([ADA, clause("(NNP Bo) (NNP Lund)"), said("Lund")], [2])).toEqual([]);
    expect(namesIn([ADA, clause("(NNP Bo) (NNP Lund) (NNP Jr.)"), said("Lund")], [2])).toEqual([]);
    expect(namesIn([clause("(NNP West) (NNP Norland)"), said("Norland")], [1])).toEqual([]);
  });
});

describe("a person whom the story is about", () => {
  test("is named in full somewhere", () => {
    expect(constraintsOn([[ADA, said("Lund")]])).toEqual(["Lund requires Ada"]);
  });

  test.each(["II", "III", "Jr."])("never goes by %s", (generation) => {
    const named = ADA.replace("(NNP Lund)", `(NNP Lund) (NNP ${generation})`);
    const text = printed([[named], [named.replace("opened", "crossed")]], [0, 1]);
    expect(text).toContain(`Ada Lund ${generation} crossed`);
  });

  test("goes by the surname once the reader has met them", () => {
    expect(printed([[ADA], [ADA.replace("opened", "crossed")]], [0, 1])).toBe(
      "Mayor Ada Lund opened the bridge. Lund crossed the bridge.",
    );
  });

  test("keeps the full name beside a namesake", () => {
    const trees = [[ADA], [clause("(NNP Bo) (NNP Lund)")], [ADA.replace("opened", "crossed")]];
    expect(printed(trees, [0, 1, 2])).toMatch(/Ada Lund crossed/);
  });
});

describe("a minor person", () => {
  test.each([
    [ADA, "Lund", "Mayor Ada Lund said nothing."],
    [BO, "Kerr", "Bo Kerr, a teacher, said nothing."],
  ])("is introduced before solving, so that the words are counted: %#", (first, surname, text) => {
    const cluster = sampleCluster([[first, said(surname)], ...OTHER_NEWS]);
    const edits = coherence.edit(cluster, cluster.sentences, null).get(1);
    expect(printDerivation(derive(buildForest(cluster.sentences[1], { edits }))).text).toBe(text);
  });

  test("is introduced only once", () => {
    expect(printed([[BO, said("Kerr")], ...OTHER_NEWS], [0, 1])).toBe(
      "Bo Kerr, a teacher, said little. Kerr said nothing.",
    );
  });

  test("is not named while the description is cut", () => {
    expect(constraintsOn([[BO, said("Kerr")], ...OTHER_NEWS])).toEqual(["Bo requires a"]);
  });

  test("takes no role from another document", () => {
    expect(printed([[BO, said("Kerr")], [said("Kerr")], ...OTHER_NEWS], [2])).toBe("Kerr said nothing.");
  });
});
