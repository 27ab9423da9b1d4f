import { sampleArticles, sampleCluster, sampleExamples } from "@mas/experts/testing";
import { countWords, derive } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { learnFault } from "./faults.js";
import { inReadingOrder, judge } from "./index.js";
import { ridgeRegression } from "./regression.js";
import { SIGN_NAMES } from "./signs.js";

const cluster = sampleCluster(sampleArticles("Marrow", "gale"), { words: 25 });
const lines = cluster.sentences.map((sentence) => ({ sentence, words: countWords(sentence.text) }));
const wordsIn = (draft) => draft.reduce((sum, { words }) => sum + words, 0);
const DESK = {
  lines,
  concepts: [],
  required: [],
  solved: [],
  allows: (draft) => wordsIn(draft) <= 25,
  advised: () => 0,
};
const write = (desk = {}, model = judge.model) =>
  judge.create(model, cluster, new Map()).write({ ...DESK, ...desk });
const indexesOf = (draft) => draft.lines.map(({ sentence }) => sentence.index);

describe.each([
  ["the shipped judge", judge.checkModel(judge.model)],
  ["a judge trained on other stories", judge.train(sampleExamples()).model],
])("%s", (_, model) => {
  test("opens with the main event, tells it once, and goes on with a new fact", () => {
    const [first, second, ...rest] = indexesOf(write({}, model)[0]);
    expect([first, second]).toEqual([0, 1]);
    expect(rest).not.toContain(0);
  });

  test("marks down a draft that retells its lead or opens with chatter", () => {
    const solved = [
      [0, 1],
      [0, 8],
      [2, 1],
    ].map((ids) => ids.map((id) => lines[id]));
    const drafts = write({ solved }, model);
    const [good, retold, chatty] = solved.map((own) =>
      drafts.find(
        (draft) =>
          `${draft.lines.map(({ sentence }) => sentence.id)}` === `${own.map(({ sentence }) => sentence.id)}`,
      ),
    );
    expect(retold.evidence.repetition).toBeLessThan(good.evidence.repetition);
    expect(Math.max(retold.mark, chatty.mark)).toBeLessThan(good.mark);
  });
});

test("every draft is allowed, and has the required sentences", () => {
  const drafts = write({ required: [cluster.sentences[3]] });
  expect(drafts.length).toBeGreaterThan(1);
  for (const draft of drafts) {
    expect(wordsIn(draft.lines)).toBeLessThanOrEqual(25);
    expect(draft.lines).toContain(lines[3]);
  }
});

test("a move cuts one line to make room for another that is worth it", () => {
  const [lead, cost] = lines;
  const kept = lead.sentence.tokens.map(({ text }) => !/^(?:on|Monday)$/.test(text));
  const short = { ...lead, kept, words: lead.words - 2 };
  const concepts = [{ text: "repairs", weight: 5, occurrences: [{ sentence: 1, tokens: [4] }] }];
  const within = (budget) =>
    write({ lines: [lead, short, cost], concepts, allows: (draft) => wordsIn(draft) <= budget })[0].lines;
  expect(within(lead.words + cost.words)).toEqual([lead, cost]);
  expect(within(short.words + cost.words)).toEqual([short, cost]);
});

test("a budget in sentences is filled", () => {
  for (const draft of write({ sentences: 3, allows: ({ length }) => length <= 3 }))
    expect(draft.lines).toHaveLength(3);
});

test("the solver's choice opens with its opener, and a line comes after what it leans on", () => {
  const [lead, cost, chatter] = cluster.forests.map((forest) => derive(forest));
  const contextOf = (derivation) => (derivation === cost ? [chatter] : []);
  expect(inReadingOrder([cost, chatter, lead], { cluster, opener: lead, contextOf })).toEqual([
    [lead, chatter, cost],
  ]);
});

test("a fault that is marked only on whole drafts is traced to the lines that have its sign", () => {
  const signs = (quoted) =>
    Float32Array.from(SIGN_NAMES, (name) => +(name === "bias" || (quoted && name === "quoted")));
  const examples = Array.from({ length: 200 }, (_, at) =>
    at % 2
      ? { signs: [signs(false), signs(true)], lines: [] }
      : { signs: [signs(false), signs(false)], lines: undefined },
  );
  const weights = learnFault(examples);
  expect(weights[SIGN_NAMES.indexOf("bias")]).toBeLessThan(-2);
  expect(weights[SIGN_NAMES.indexOf("quoted")]).toBeGreaterThan(2);
});

test("the regression finds the weights of a line, up to their ceilings", () => {
  const rows = [
    [1, 0],
    [0, 1],
    [1, 1],
    [2, -1],
  ].map(([a, b]) => [a, b, 2 * a + 3 * b]);
  expect(ridgeRegression(rows, 0, [Infinity, Infinity]).map((weight) => +weight.toFixed(6))).toEqual([2, 3]);
  expect(ridgeRegression(rows, 0, [Infinity, 0])[1]).toBe(0);
});

test("a few marks are too little to train on", () => {
  const { edited } = sampleExamples();
  expect(() => judge.train({ edited: edited.slice(0, 2) })).toThrow(/6 marked drafts/);
});
