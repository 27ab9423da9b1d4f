import { describe, expect, test } from "vitest";
import { ARTICLES } from "./articles.fixture.js";
import { summarize, toDocuments } from "./node.js";

const STORY = "The Halden dam burst and flooded six villages. Repairs will cost $4 million.";

test.each([
  [{ word: 20 }, 'There is no option "word". Did you mean "words"?'],
  [{ sentences_count: 2 }, 'Did you mean "sentences"?'],
  [{ maxWords: 20 }, 'Did you mean "words"?'],
  [{ time_limit: 2 }, 'Did you mean "timeLimit"?'],
  [{ temperature: 0 }, "The options are words, sentences, "],
  [{ words: "20" }, 'from 1 to 5000, not "20".'],
  [{ sentences: 1.5 }, "Give sentences as a whole number from 1 to 200, not 1.5."],
  [{ extractive: "no" }, "extractive: expected boolean"],
  [{ known: "a.txt" }, "known: expected array"],
  [{ onProgress: true }, "onProgress: expected a function"],
  [60, "Give the options as an object"],
])("%j is refused", (options, message) =>
  expect(summarize(STORY, options)).rejects.toMatchObject({
    code: "usage",
    message: expect.stringContaining(message),
  }),
);

test("plain strings are documents, and null is no option", async () => {
  const { text, documents } = await summarize(STORY, { words: null, query: null });
  expect([text, documents]).toEqual([STORY, [{ id: "1", text: STORY }]]);
  expect((await summarize([STORY], { known: [STORY] })).anythingNew).toBe(false);
  await expect(summarize([STORY, { body: STORY }])).rejects.toThrow("Number 2 has no text");
});

describe("a date", () => {
  test.each([
    [new Date("2024-03-05"), { date: "2024-03-05" }],
    [new Date("2024-03-05T09:30:00Z"), { date: "2024-03-05", time: "2024-03-05T09:30:00.000Z" }],
    ["2024-03-05T23:30:00-0800", { date: "2024-03-05", time: "2024-03-05T23:30:00-08:00" }],
    ["2024-03-05 09:30:00.250000", { date: "2024-03-05", time: "2024-03-05T09:30:00.250000" }],
    [null, {}],
  ])("may be %j", (date, moment) =>
    expect(toDocuments([{ text: STORY, date }])).toStrictEqual([{ id: "1", text: STORY, ...moment }]),
  );

  test.each(["05/03/2024", "2024-02-30", "2024-03-05T25:00", new Date(Number.NaN), 1709600000])(
    "may not be %s",
    (date) => expect(() => toDocuments([{ id: "a", text: STORY, date }])).toThrow(/date of "a".*Give a Date/),
  );
});

test.each(["default", "ness2", "lead"])(
  "%s passes over a dateline, and keeps the offsets",
  async (method) => {
    const raw = `  HALDEN, March 5 (Reuters) - ${STORY}\r\n`;
    const { text, sentences, documents } = await summarize([{ id: "a", text: raw }], { method });
    expect([text, documents[0].text]).toEqual([STORY, raw]);
    for (const { source } of sentences) expect(raw.slice(source.start, source.end)).toBe(source.text);
    expect((await summarize(raw, { method: "lead", skipDatelines: false })).text).toContain("Reuters");
  },
);

test.each(["default", "coverage", "icsi", "lead", "ness2", "ness2-greedy"])(
  "%s keeps to a budget in sentences",
  async (method) => {
    const text = ARTICLES.map((article) => article.text).join("\n\n");
    expect((await summarize(text, { method, sentences: 2 })).sentences).toHaveLength(2);
    const long = await summarize(text, { method, sentences: 9 });
    expect(long.sentences).toHaveLength(9);
    expect(long.words).toBeGreaterThan(100);
    expect((await summarize(text, { method, sentences: 9, words: 40 })).words).toBeLessThanOrEqual(40);
    expect((await summarize(text, { method, sentences: 1, words: 90 })).sentences).toHaveLength(1);
  },
);
