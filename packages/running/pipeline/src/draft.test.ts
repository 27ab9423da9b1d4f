import { describe, expect, test, vi } from "vitest";
import { expert, scoresOf, scoring, summarize } from "./pipeline.fixture.js";

const opening = (scores, openers, afterOpener?) =>
  scoring(scores, (forests) => ({
    openers: new Map(openers),
    afterOpener: afterOpener && (({ sentence }) => scoresOf(forests, afterOpener(sentence.id))),
  }));

describe("openers", () => {
  test("the best is printed first, and only it earns", async () => {
    const { sentences } = await summarize([
      opening(
        [1, 1, 1, -1],
        [
          [1, 5],
          [2, 10],
        ],
      ),
    ]);
    expect(sentences.map(({ text, scores }) => [text, scores.scorer])).toEqual([
      ["Roads closed.", 11],
      ["Rain fell.", 1],
      ["Dams burst.", 1],
    ]);
  });

  test("a second good opener is no reason to print a sentence", async () => {
    const { text } = await summarize(
      [
        opening(
          [1, 0, 0, 0],
          [
            [2, 9.5],
            [3, 10],
          ],
        ),
      ],
      { words: 4 },
    );
    expect(text).toBe("Crews came. Rain fell.");
  });

  test("what follows is scored for the opener that is printed", async () => {
    const after = (opener) => (opener === 3 ? [0, 2, 0, 0] : [50, 0, 0, 0]);
    const { sentences } = await summarize([opening([1, 0, 0, 0], [[3, 10]], after)], { words: 4 });
    expect(sentences.map(({ text, scores }) => [text, scores.scorer])).toEqual([
      ["Crews came.", 10],
      ["Dams burst.", 2],
    ]);
  });

  test("a lesser opener wins when its draft is the better", async () => {
    const after = (opener) => (opener === 2 ? [0, 5, 0, 0] : [1, 0, 0, 0]);
    const { text } = await summarize(
      [
        opening(
          [],
          [
            [2, 9.9],
            [3, 10],
          ],
          after,
        ),
      ],
      { words: 4 },
    );
    expect(text).toBe("Roads closed. Dams burst.");
  });

  test("one that is far behind the best gets no draft", async () => {
    const after = vi.fn(() => []);
    await summarize([
      opening(
        [],
        [
          [2, 1],
          [3, 10],
        ],
        after,
      ),
    ]);
    expect(after.mock.calls).toEqual([[3]]);
  });

  test("a sentence is not scored as the sequel to an opener that is left out", async () => {
    const after = (opener) => (opener === 3 ? [0, 50, 0, 0] : [1, 0, 0, 0]);
    const bans = expert("bans", {
      advise: ({ forests }) => ({ constraints: [{ kind: "ban", node: forests[3].root }] }),
    });
    const { text } = await summarize(
      [
        opening(
          [],
          [
            [2, 9.9],
            [3, 10],
          ],
          after,
        ),
        bans,
      ],
      { words: 4 },
    );
    expect(text).toBe("Roads closed. Rain fell.");
  });
});

describe("a mend that adds a word", () => {
  const lengthening = expert("mender", {
    mend: (_, [{ forest }]) =>
      new Map([[forest.sentence.id, [{ start: 1, end: 2, text: "fell hard", reason: "test" }]]]),
  });
  const experts = [scoring([4, 3, -1, -1]), lengthening];

  test("leaves the proof standing if the summary still fits", async () => {
    const summary = await summarize(experts, { words: 5 });
    expect(summary).toMatchObject({ text: "Rain fell hard. Dams burst.", status: "optimal", gap: 0 });
  });

  test("otherwise brings a shorter summary, which is not called optimal", async () => {
    const summary = await summarize(experts, { words: 4 });
    expect(summary).toMatchObject({ text: "Rain fell hard.", status: "feasible" });
    expect(summary.gap).toBeCloseTo(3 / 7, 3);
  });
});
