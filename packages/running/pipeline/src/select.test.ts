import { describe, expect, test } from "vitest";
import { NEWS, scoring, summarize } from "./pipeline.fixture.js";

/** Bans each sentence that has a severity here. `null` is a ban without one. */
const banning = (severities) =>
  scoring([1, 2, 3, 4], (forests) => ({
    constraints: forests.flatMap(({ root }, at) =>
      severities[at] === undefined
        ? []
        : [{ kind: "ban", node: root, severity: severities[at] ?? undefined }],
    ),
  }));

describe("a ban with a severity", () => {
  test("holds while the other sentences can fill the budget", async () => {
    const summary = await summarize([banning([undefined, undefined, 1, 1])], { words: 4 });
    expect(summary).toMatchObject({ text: "Rain fell. Dams burst.", notes: [] });
  });

  test("gives way when they cannot, the mildest first, and the result says so", async () => {
    const { text, notes } = await summarize([banning([undefined, 1, 2, 3])], { words: 4 });
    expect(text).toBe("Rain fell. Dams burst.");
    expect(notes).toEqual([expect.stringContaining("may not read well")]);
  });

  test("of Infinity gives way only when no summary is possible", async () => {
    const { text } = await summarize([banning([undefined, Infinity, Infinity, Infinity])]);
    expect(text).toBe("Rain fell.");
    expect((await summarize([banning([null, Infinity, null, null])])).text).toBe("Dams burst.");
  });

  test("is not mentioned when it was lifted but not broken", async () => {
    const unwanted = scoring([1, -1, -1, -1], ([, { root }]) => ({
      constraints: [{ kind: "ban", node: root, severity: 1 }],
    }));
    expect(await summarize([unwanted])).toMatchObject({ text: "Rain fell.", notes: [] });
  });
});

test("a ban without a severity never gives way, and its expert is named", async () => {
  await expect(summarize([banning([null, null, null, null])])).rejects.toMatchObject({
    code: "expert",
    message: expect.stringContaining('"scorer"'),
  });
});

test("a pin overrules a ban", async () => {
  const pins = [{ document: "a", start: 0, end: 1 }];
  expect((await summarize([banning([null])], { words: 4, pins })).text).toBe("Rain fell. Crews came.");
});

test("a budget that nothing fits is not blamed on an expert", async () => {
  await expect(summarize([banning([null])], { words: 1 })).rejects.toMatchObject({ code: "budget" });
});

describe("a repetition", () => {
  const repeating = (cost) =>
    scoring([5, 4, 3, -1], () => ({
      repetitions: [{ cost, words: [0, 1].map((sentence) => ({ sentence, token: 1 })) }],
    }));

  test("is free once, and is charged to the later sentence", async () => {
    const { sentences } = await summarize([repeating(0.5)], { words: 4 });
    expect(sentences.map(({ text, scores }) => [text, scores.scorer])).toEqual([
      ["Rain fell.", 5],
      ["Dams burst.", 3.5],
    ]);
  });

  test("that costs more than a sentence's lead over the next changes the choice", async () => {
    expect((await summarize([repeating(1.5)], { words: 4 })).text).toBe("Rain fell. Roads closed.");
  });

  test("costs more at a higher weight", async () => {
    const { sentences } = await summarize([{ expert: repeating(0.5), weight: 2 }], { words: 4 });
    expect(sentences.map(({ scores }) => scores.scorer)).toEqual([10, 7]);
  });
});

test("between equals, the earlier sentence is chosen", async () => {
  expect((await summarize([scoring([1, 1, 1, 1])], { documents: NEWS, words: 2 })).text).toBe("Rain fell.");
});
