import { seededRandom } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { ness2 } from "./index.js";
import { parser } from "./parser.fixture.js";

const pile = (...texts) => texts.map((text, at) => ({ id: `d${at}`, text }));
const summarize = async (documents, options) => (await ness2(documents, { parser, ...options })).text;

/** Articles about a dam, each sentence with made-up words of its own. */
function articles(count, sentences) {
  const random = seededRandom(count);
  const words = (most) =>
    Array.from(
      { length: 3 + Math.floor(random() * most) },
      () => `w${Math.floor(random() ** 3 * 3000)}`,
    ).join(" ");
  const article = () =>
    Array.from({ length: sentences }, () => `The ${words(8)} dam flooded ${words(20)}.`).join("\n");
  return pile(...Array.from({ length: count }, article));
}

describe("selection", () => {
  const documents = pile(
    "Rain flooded the old valley dam.\nCrews opened gates.",
    "Rain flooded the old valley town.\nCrews opened shelters.\nThe dam cracked.",
    "Rain flooded the valley.\nCrews opened roads.\nThe town emptied.",
  );

  test("one step takes the best sentences, and two steps those that go best together", async () => {
    const twice = pile(
      ...documents.map(
        ({ text }) =>
          `Filler ended w${text.length} and then some more of it all went on for far too long.\n${text}`,
      ),
    );
    expect(await summarize(twice, { words: 12, greedy: true })).toBe(
      "Rain flooded the old valley dam. Rain flooded the old valley town.",
    );
    const combined = await summarize(twice, { words: 12 });
    expect(combined.match(/Rain/g)).toHaveLength(1);
    expect(combined).toContain("Crews opened");
  });

  test("the result names its method and what each criterion gave", async () => {
    const summary = await ness2(documents, { parser, words: 6, query: "dam" });
    expect(summary).toMatchObject({
      method: "ness2",
      status: "heuristic",
      words: 6,
      sentenceCount: { total: 8 },
    });
    expect(summary.sentences[0].scores).toEqual({ frequency: 45, topic: 15, position: 20 });
    expect((await ness2(documents, { parser, greedy: true })).method).toBe("ness2-greedy");
  });

  test("the query steers the choice, and one that matches nothing is noted", async () => {
    expect(await summarize(documents, { words: 6, query: "town" })).toBe("Rain flooded the old valley town.");
    const { notes } = await ness2(documents, { parser, query: "volcano" });
    expect(notes).toEqual([expect.stringContaining("no effect")]);
  });

  test("known documents favour new lemmas", async () => {
    const update = pile("Miners drilled.\nCrews cheered.", "Crews cheered loudly.\nMiners drilled deep.");
    const knownOf = (text) => pile(`${text} early.`, `${text} late.`);
    const options = { words: 3, greedy: true };
    expect(await summarize(update, { ...options, known: knownOf("Miners drilled") })).toBe(
      "Crews cheered loudly.",
    );
    expect(await summarize(update, { ...options, known: knownOf("Crews cheered") })).toBe("Miners drilled.");
  });

  test("a known sentence is not repeated, unless there is no other", async () => {
    const known = pile("The dam cracked.");
    expect(await summarize(pile("The dam cracked.\nCrews arrived."), { known })).toBe("Crews arrived.");
    const { text, notes } = await ness2(known, { parser, known });
    expect([text, notes.length]).toEqual(["The dam cracked.", 1]);
  });

  test.each([false, true])("copies are printed once (greedy: %s)", async (greedy) => {
    const copies = pile(
      "Norvik recalled scooters.",
      "Norvik recalled scooters.",
      "Norvik recalled the scooters.",
    );
    expect(await summarize(copies, { greedy })).toBe("Norvik recalled scooters.");
  });

  test("a heading is left out, unless the input is mostly headings", async () => {
    expect(await summarize(pile("Dam news\nThe dam cracked."))).toBe("The dam cracked.");
    expect(await summarize(pile("Dam news"))).toBe("Dam news.");
  });
});

test("sentences go by date, then by position, and undated documents come last", async () => {
  const documents = [
    { id: "undated", text: "Ants marched.\nBees hummed." },
    { id: "late", date: "2021-03-02", text: "Cats purred." },
    { id: "early", date: "2021-03-01", text: "Dogs barked.\nEels slithered." },
    { id: "also early", date: "2021-03-01", text: "Frogs croaked." },
  ];
  expect(await summarize(documents)).toBe(
    "Dogs barked. Frogs croaked. Eels slithered. Cats purred. Ants marched. Bees hummed.",
  );
});

describe("edits", () => {
  const documents = [
    { id: "a", date: "2021-03-18", text: "Ines M. Okafor opened the ``Halden'' dam on Monday." },
  ];

  test("quotation marks, middle initials and dates are each recorded", async () => {
    const { text, sentences } = await ness2(documents, { parser });
    expect(text).toBe('Ines Okafor opened the "Halden" dam in March 2021.');
    expect(sentences[0].edits.map(({ span, reason }) => [documents[0].text.slice(...span), reason])).toEqual([
      ["M.", "initial"],
      ["``", "quotation"],
      ["''", "quotation"],
      ["on Monday", "date"],
    ]);
  });

  test("words are counted after them", async () => {
    const dated = [{ id: "a", date: "2021-03-18", text: "The dam cracked on Monday." }];
    expect(await summarize(dated, { words: 6 })).toBe("The dam cracked in March 2021.");
    await expect(summarize(dated, { words: 5 })).rejects.toMatchObject({
      code: "budget",
      message: expect.stringContaining("6 words"),
    });
  });

  test.each(["J. R. Tallis resigned.", 'Crews chanted "Ines M. Okafor".'])(
    "%s keeps its initials",
    async (text) => {
      expect(await summarize(pile(text))).toBe(text);
    },
  );
});

describe("size", () => {
  test.each([1, 3, 200, 1000])(
    "%i documents fill the budget, with at most 1,000 sentences parsed",
    async (count) => {
      const { words, sentenceCount, sentences } = await ness2(articles(count, 6), { parser });
      expect(words).toBeGreaterThan(75);
      expect(words).toBeLessThanOrEqual(100);
      expect(sentenceCount).toEqual({ total: 6 * count, considered: Math.min(1000, 6 * count) });
      expect(sentences[0].scores.frequency).toBeGreaterThan(0);
    },
  );

  test.each([250, 251, 5000])("a budget of %i words is nearly filled", async (budget) => {
    const { words, sentences } = await ness2(articles(10, 30), { parser, words: budget });
    expect(words).toBeGreaterThan(0.9 * budget);
    expect(words).toBeLessThanOrEqual(budget);
    expect(new Set(sentences.map(({ text }) => text)).size).toBe(sentences.length);
  });
});

describe("refusals", () => {
  test.each([0, -1, 2.5, Number.NaN])("a budget of %d", async (words) => {
    await expect(summarize(pile("Rain poured."), { words })).rejects.toMatchObject({ code: "usage" });
  });

  test.each([[[]], [pile(" ", "***")], [[...pile("Rain poured."), ...pile("Snow melted.")]]])(
    "%j",
    async (documents) => {
      await expect(summarize(documents)).rejects.toMatchObject({ code: "input" });
    },
  );

  test("an aborted signal", async () => {
    await expect(summarize(pile("Rain poured."), { signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: "AbortError",
    });
  });
});
