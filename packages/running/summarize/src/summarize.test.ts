import { countWords, makeModelFile } from "@mas/tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARTICLES, passageOf } from "./articles.fixture.js";
import { expertsOf, MasError, METHODS, summarize } from "./node.js";

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const expert = (steps) => ({ name: "guest", version: "1.0.0", model: null, ...steps });
const failure = (options, documents = ARTICLES) =>
  summarize(documents, options).then(
    () => undefined,
    (error) => `${error instanceof MasError && error.code}: ${error.message}`,
  );

test.each(METHODS)("%s keeps to its budget, and every word traces to its source", async (method) => {
  const paragraphs = ARTICLES.flatMap(({ text }) => text.split("\n\n"));
  const texts = fc.array(fc.shuffledSubarray(paragraphs, { minLength: 2 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(texts, fc.integer({ min: 30, max: 120 }), async (picked, words) => {
    const documents = picked.map((own, at) => ({ id: `d${at}`, date: "2021-03-18", text: own.join("\n\n") }));
    const summary = await summarize(documents, { method, words });
    expect(summary.words).toBe(countWords(summary.text));
    expect(summary.words).toBeGreaterThan(0);
    expect(summary.words).toBeLessThanOrEqual(words);
    for (const { text, source, kept, edits } of summary.sentences) {
      const cited = summary.documents.find(({ id }) => id === source.document).text;
      expect(cited.slice(source.start, source.end)).toBe(source.text);
      expect(kept.every(([start, end]) => source.start <= start && end <= source.end)).toBe(true);
      const traced = [...kept.map((span) => cited.slice(...span)), ...edits.map((edit) => edit.text)];
      expect(wordsOf(text).sort()).toEqual(wordsOf(traced.join(" ")).sort());
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 12 });
});

test.each([
  ["default", "heuristic"],
  ["coverage", "optimal"],
])("%s gives the same summary each time, %s, with the main event first", async (method, status) => {
  const summary = await summarize(ARTICLES, { method, words: 50 });
  expect(await summarize(ARTICLES, { method, words: 50 })).toEqual(summary);
  expect(summary).toMatchObject({ method, status, gap: 0 });
  expect(summary.sentences[0].text).toMatch(/Halden dam/);
});

test("a short text is printed whole, unless the budget is smaller", async () => {
  const text = "Meanwhile, the dam, which opened in 1961, burst. Who is to blame? They do not know.";
  expect((await summarize([{ id: "a", text }])).text).toBe(text);
  expect((await summarize([{ id: "a", text }], { words: 12 })).words).toBeLessThanOrEqual(12);
});

test("lead opens the latest document, or the last one if none has a date", async () => {
  const undated = ARTICLES.map(({ id, text }) => ({ id, text }));
  expect((await summarize(ARTICLES, { method: "lead", words: 25 })).text).toMatch(/^Rescue crews .* rain\.$/);
  expect((await summarize(undated, { method: "lead", words: 25 })).text).toMatch(/^About 900 people/);
});

test("ma-ilp rewrites, unless it is told not to", async () => {
  const rulesWith = async (options) =>
    (await summarize(ARTICLES, { method: "ma-ilp", words: 15, ...options })).sentences.flatMap(
      ({ rules }) => rules,
    );
  expect(await rulesWith({})).not.toEqual([]);
  expect(await rulesWith({ extractive: true })).toEqual([]);
});

test("a style ban gives way when nothing else is left, and the result says so", async () => {
  const summary = await summarize([{ id: "a", text: "The bridge is closed." }], { method: "ma-ilp" });
  expect(summary.text).toBe("The bridge is closed.");
  expect(summary.notes).toEqual([expect.stringContaining("may not read well")]);
});

test("a large cluster is shortlisted, and the result says how far", async () => {
  const many = Array.from({ length: 60 }, (_, at) => ({ ...ARTICLES[at % 3], id: `copy-${at}` }));
  const { sentenceCount } = await summarize(many, { words: 40 });
  expect(sentenceCount.considered).toBeLessThan(sentenceCount.total / 2);
});

describe("steering", () => {
  test("a pin is used and a ban is not", async () => {
    const { text } = await summarize(ARTICLES, {
      words: 45,
      pins: [passageOf("Inspectors")],
      bans: [passageOf("built in 1931"), passageOf("Rescue")],
    });
    expect(text).toMatch(/Inspectors/);
    expect(text).not.toMatch(/heavy rain/);
  });

  test("a kept phrase is printed", async () => {
    const { text } = await summarize(ARTICLES, { words: 30, keep: [passageOf("which was built in 1931")] });
    expect(text).toMatch(/which was built in 1931/);
  });

  test("pins that exceed the budget are refused", async () => {
    const pins = ["Inspectors", "Rescue", "Repairs"].map(passageOf);
    expect(await failure({ words: 15, pins })).toMatch(/^budget: What is pinned does not fit in 15 words/);
  });
});

describe("an added expert", () => {
  const favouring = (word) =>
    expert({
      advise: ({ forests }) => ({
        scores: new Map(
          forests.filter(({ sentence }) => sentence.text.includes(word)).map(({ root }) => [root, 50]),
        ),
      }),
    });

  test("steers the summary by its weight, and has a score in it", async () => {
    const { sentences } = await summarize(ARTICLES, {
      words: 25,
      experts: [favouring("Inspectors")],
      weights: { guest: 2 },
    });
    expect(sentences.find(({ text }) => text.startsWith("Inspectors")).scores.guest).toBe(100);
  });

  test("cannot take the summary over its budget by mending", async () => {
    const mend = (_, [{ forest }]) =>
      new Map([
        [forest.sentence.id, [{ start: 0, end: 1, text: "One two three four five", reason: "test" }]],
      ]);
    const summary = await summarize(ARTICLES, { method: "icsi", words: 46, experts: [expert({ mend })] });
    expect(summary.text).toMatch(/^One two three/);
    expect(summary.words).toBeLessThanOrEqual(46);
  });

  test("is named when it bans everything", async () => {
    const advise = ({ forests }) => ({
      constraints: forests.map(({ root }) => ({ kind: "ban", node: root })),
    });
    expect(await failure({ method: "icsi", experts: [expert({ advise })] })).toMatch(/^expert: .*"guest"/);
  });
});

test("a given model takes the shipped one's place", async () => {
  const file = makeModelFile({
    name: "qtsg",
    version: "1",
    trainedOn: [],
    terms: "",
    scores: {},
    model: { rules: [] },
  });
  const models = { qtsg: { json: JSON.stringify(file), source: "mine/qtsg.json" } };
  const { sentences } = await summarize(ARTICLES, { method: "ma-ilp", words: 40, models });
  expect(sentences.flatMap(({ rules }) => rules)).toEqual([]);
});

test.each([
  [{ words: 0 }, /^usage: The budget/],
  [{ words: 5001 }, /^usage: The budget/],
  [{ words: 1, extractive: true }, /^budget: No sentence fits in 1 word\./],
  [{ method: "best" }, /^usage: There is no method "best"/],
  [{ without: ["stile"] }, /^usage: The method default has no expert "stile"/],
  [{ without: "coherence" }, /^usage: Give without as an array of names/],
  [{ keep: ["1961"] }, /^usage: Give keep as an array of \{ document, start, end \}/],
  [{ weights: { concepts: 1e308 } }, /^usage: The scores of "concepts" overflow/],
  [{ weights: { trimming: -1 } }, /^usage: The weight/],
  [{ method: "lead", pins: [passageOf("Rescue")] }, /^usage: .*cannot pin/],
  [{ pins: [{ document: "none", start: 0, end: 1 }] }, /^usage: There is no sentence/],
  [
    { method: "ma-ilp", models: { qtsg: { json: "{", source: "mine/qtsg.json" } } },
    /^model: mine\/qtsg.json is damaged/,
  ],
])("%j is refused", async (options, message) => expect(await failure(options)).toMatch(message));

test("input without words, or with an id twice, is refused", async () => {
  expect(await failure({}, [{ id: "a", text: " … " }])).toMatch(/^input: There is no text/);
  expect(await failure({}, [ARTICLES[0], ARTICLES[0]])).toMatch(/^input: Two documents/);
});

test("progress is reported, and an abort stops the work", async () => {
  const controller = new AbortController();
  const stages = [];
  const onProgress = ({ stage }) => stages.push(stage) === 3 && controller.abort();
  await expect(summarize(ARTICLES, { onProgress, signal: controller.signal })).rejects.toThrow(/abort/i);
  expect(stages).toEqual(["split", "survey", "parse"]);
});

test("ma-ilp has the paper's four experts", () => {
  expect(expertsOf("ma-ilp").map(({ name }) => name)).toEqual(["bigrams", "salience", "style", "lexical"]);
});
