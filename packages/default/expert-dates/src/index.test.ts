import { conformanceTests, sampleCluster } from "@mas/experts/testing";
import { buildForest, derive, printDerivation } from "@mas/tree";
import { expect, test } from "vitest";
import dates from "./index.js";

test.each(conformanceTests(dates))("%s", (_, check) => expect(check).not.toThrow());

const burst = (time, rest = "") => `(S (NP (DT A) (NN dam)) (VP (VBD burst) ${time} ${rest}) (. .))`;
const on = (words) => `(PP (IN on) (NP ${words}))`;
const MONDAY = on("(NNP Monday)");
const MARCH_3 = on("(NNP March) (CD 3)");
const IN_RAIN = "(PP (IN in) (NP (NN rain)))";

/** Each tree is a document, of the date that stands beside it. */
function printed(articles, count = articles.length) {
  const sample = sampleCluster(articles.map(([, tree]) => [tree]));
  const documents = sample.documents.map((document, at) => ({ ...document, date: articles[at][0] }));
  const parsed = sample.forests.map(({ sentence }) => sentence).slice(0, count);
  const edits = dates.edit({ ...sample, documents }, parsed, null);
  const forests = parsed.map((sentence) => buildForest(sentence, { edits: edits.get(sentence.id) }));
  const summary = forests.map((forest) => derive(forest));
  const mends = dates.mend({ ...sample, documents, forests }, summary, null);
  return summary.map((each) => printDerivation(each, mends.get(each.forest.sentence.id)).text).join(" ");
}

test("the first date has the year, and the next does not", () => {
  expect(
    printed([
      ["2019-11-19", burst(MONDAY, IN_RAIN)],
      ["2019-11-26", burst(MONDAY)],
    ]),
  ).toBe("A dam burst on November 18, 2019, in rain. A dam burst on November 25.");
});

test("the year comes again only where it changes", () => {
  const wednesday = burst(on("(NNP Wednesday)"));
  expect(
    printed([
      ["2020-12-29", burst(MONDAY)],
      ["2021-01-01", wednesday],
      ["2021-01-05", burst(MONDAY)],
    ]),
  ).toBe("A dam burst on December 28, 2020. A dam burst on December 30. A dam burst on January 4, 2021.");
});

test("a date that the source wrote gets the year too, or gives it", () => {
  expect(printed([["2021-03-18", burst(MARCH_3)]])).toBe("A dam burst on March 3, 2021.");
  const full = burst(on("(NNP March) (CD 3) (, ,) (CD 2021)"));
  expect(
    printed([
      [undefined, full],
      ["2021-03-18", burst(MONDAY)],
    ]),
  ).toBe("A dam burst on March 3, 2021. A dam burst on March 15.");
});

test("a written date gets no year that is in doubt", () => {
  expect(printed([["2021-12-18", burst(MARCH_3)]])).toBe("A dam burst on March 3.");
  const elsewhere = ["2021-03-19", burst(on("(NNP March) (CD 3) (, ,) (CD 1990)"))];
  expect(printed([["2021-03-18", burst(MARCH_3)], elsewhere], 1)).toBe("A dam burst on March 3.");
});

test("the middle of a quotation is left as it was spoken", () => {
  const sample = sampleCluster([["(S (`` “) (NP (NN Rain)) (VP (VBD fell)) (. .))", burst(MONDAY)]], {
    date: "2021-03-18",
  });
  const editsIn = (paragraphOf) => {
    const sentences = sample.forests.map(({ sentence }) => ({
      ...sentence,
      paragraph: paragraphOf(sentence),
    }));
    return dates.edit({ ...sample, sentences }, sentences, null).get(1).length;
  };
  expect([editsIn(() => 0), editsIn(({ index }) => index)]).toEqual([0, 1]);
});

test("what would happen after a sentence of another year is not counted from today", () => {
  const fails = "(S (NP (PRP It)) (VP (MD would) (VP (VB fail) (NP (JJ next) (NN year)))) (. .))";
  const editsAfter = (time) => {
    const cracked = `(S (PP (IN In) (NP ${time})) (NP (DT a) (NN dam)) (VP (VBD cracked)) (. .))`;
    const sample = sampleCluster([[cracked, fails]], { date: "2021-03-18" });
    return dates.edit(sample, sample.sentences, null).get(1).length;
  };
  expect([editsAfter("(CD 1998)"), editsAfter("(NNP Oxley)")]).toEqual([0, 1]);
});
