import { readFileSync } from "node:fs";
import { conformanceTests, sampleCluster, sampleExamples } from "@mas/experts/testing";
import { describe, expect, test } from "vitest";
import worth, { picker, SEQUEL_MEASURES } from "./index.js";

test.each(conformanceTests(worth))("%s", (_, check) => expect(check).not.toThrow());

const clause = (subject, predicate) => `(S (NP ${subject}) (VP ${predicate}) (. .))`;
const LEAD = clause(
  "(DT A) (JJ sudden) (NN gale)",
  "(VBD damaged) (NP (CD 40) (NNS homes)) (PP (IN in) (NP (NNP Marrow))) (PP (IN on) (NP (NNP Monday)))",
);
const COST = clause(
  "(NNP Mayor) (NNP Bo) (NNP Kerr)",
  "(VBD said) (SBAR (S (NP (NNS repairs)) (VP (MD will) (VP (VB cost) (NP (QP ($ $) (CD 9) (CD million)))))))",
);
const CHATTER = `(S (\`\` “) (S (NP (PRP We)) (VP (VBD were) (RB not) (ADJP (JJ ready)))) (, ,) ('' ”) (NP (PRP he)) (VP (VBD said)) (. .))`;
const ARTICLES = ["damaged", "destroyed", "hit"].map((verb) => [
  LEAD.replace("damaged", verb),
  COST,
  CHATTER,
]);
const cluster = sampleCluster(ARTICLES);
const measured = ({ measures }, name) => measures[SEQUEL_MEASURES.indexOf(name)];

describe.each([
  ["the shipped model", picker.checkModel(picker.model)],
  ["a model trained on other stories", picker.train(sampleExamples()).model],
])("%s", (_, model) => {
  const { profiles, after } = picker.annotate(cluster, model, []);
  const [lead, cost, chatter, otherLead] = profiles(cluster.forests);

  test("would open with the main event", () => {
    for (const other of [cost, chatter]) expect(after([], lead).fit).toBeGreaterThan(after([], other).fit);
  });

  test("sees that a sentence cannot stand alone", () => {
    expect(chatter.chances.dangles).toBeGreaterThan(lead.chances.dangles);
  });

  test("would go on with a new fact, not with chatter or the main event again", () => {
    for (const other of [chatter, otherLead])
      expect(after([lead], cost).fit).toBeGreaterThan(after([lead], other).fit);
  });

  test("takes two reports of one event for a retelling, and not two facts of one article", () => {
    expect(measured(after([lead], otherLead), "retells")).toBeGreaterThan(
      measured(after([lead], cost), "retells"),
    );
  });
});

test("a name is unmet if its article has brought it in and the summary has not", () => {
  const later = clause("(NNP Kerr)", "(VBD thanked) (NP (NNS volunteers))");
  const input = sampleCluster([[LEAD, COST, later]]);
  const { profiles, after } = picker.annotate(input, picker.model, []);
  const [lead, cost, thanks] = profiles(input.forests);
  expect(measured(after([lead], thanks), "unmetNames")).toBe(1);
  expect(measured(after([lead, cost], thanks), "unmetNames")).toBe(0);
});

test("the words that a line has lost are not told", () => {
  const { profiles } = picker.annotate(cluster, picker.model, []);
  const [sentence] = cluster.sentences;
  const [cut] = profiles([{ sentence, kept: sentence.tokens.map(({ text }) => text !== "sudden") }]);
  expect(cut.words.map(({ stem }) => stem)).toEqual(["gale", "damag", "40", "home", "marrow", "mondai"]);
});

test("the articles that share the story come before one that does not", () => {
  const input = sampleCluster([[clause("(NNS Sheep)", "(VBD grazed)")], ...ARTICLES]);
  const leads = picker
    .annotate(input, picker.model, [])
    .articles(9)
    .map(([lead]) => lead.text);
  expect(leads[0]).toMatch(/gale/);
  expect(leads.at(-1)).toMatch(/Sheep/);
});

test("the solver is told to open with the main event, and to prefer it to chatter", () => {
  const { openers, scores } = worth.advise(cluster, null);
  const [[best]] = [...openers].sort(([, a], [, b]) => b - a);
  expect(cluster.sentences[best].index).toBe(0);
  expect(scores.get(cluster.forests[2].root)).toBeLessThan(scores.get(cluster.forests[0].root));
});

test("a model of format 1 keeps its cues and its trees", () => {
  const { model } = JSON.parse(readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8"));
  const migrated = picker.checkModel(picker.migrate(model, 1));
  expect(migrated.opener.cues).toEqual(model.opener.cues);
  expect(migrated.printed.trees.trees.map(({ leaves }) => leaves)).toEqual(
    model.sequel.trees.trees.map(({ leaves }) => leaves),
  );
});

test("reference summaries alone are not enough to train on", () => {
  expect(() => picker.train({ ...sampleExamples(), edited: [] })).toThrow(/0 labelled sentences/);
});
