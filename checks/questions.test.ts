import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { summarize } from "../packages/running/summarize/src/node.js";

const documentsOf = (...texts) =>
  texts.map((text, at) => ({ id: `d${at}`, date: `2023-08-1${at}`, text: text.replace(/\n\s*/g, "\n\n") }));

const WILDFIRE = documentsOf(
  `A wildfire destroyed the town of Kestrel Bay and killed 36 people, officials said.
  High winds drove the wildfire through the old harbour of Kestrel Bay.`,
  `The wildfire that destroyed Kestrel Bay has killed 97 people, officials said.
  The west coast of the island will reopen to visitors on October 8, the governor said.
  Rebuilding Kestrel Bay is expected to cost $5.5 billion.`,
);

describe("a question", () => {
  const ask = (query, options) => summarize(WILDFIRE, { query, ...options });

  test("gets its answer first, and no padding", async () => {
    const { sentences, answered, text } = await ask("When can tourists return?");
    expect(answered).toBe(true);
    expect(sentences[0].text).toContain("October 8");
    expect(text).not.toMatch(/winds|billion/);
  });

  test.each([
    ["Why did the ship lose power?", /^[^.]*the cause of the power failure/],
    ["Who operates the ship?", /^[^.]*Halvard Lines/],
  ])("is not opened by the story's lead instead: %s", async (query, opening) => {
    const folder = new URL("../examples/articles/", import.meta.url);
    const articles = readdirSync(folder).map((id) => ({
      id,
      text: readFileSync(new URL(id, folder), "utf8"),
    }));
    expect((await summarize(articles, { query })).text).toMatch(opening);
  });

  test.each([10, 12, 14, 16])("never loses its answer to a cut, in %i words", async (words) => {
    const { text, notes } = await ask("When can tourists return?", { words });
    if (/reopen/.test(text)) expect(text).toContain("October 8");
    else expect(notes.join()).toMatch(/not in this summary/);
  });

  test("gets the latest figure", async () => {
    const { text } = await ask("How many people were killed?");
    expect(text).toContain("97");
    expect(text).not.toContain("36");
  });

  test("that is not addressed gets the closest sentences, and says so", async () => {
    const { answered, sentences } = await ask("Has the power company been sued?");
    expect(answered).toBe(false);
    expect(sentences.length).toBeGreaterThan(0);
  });

  test("among others is answered in its turn, or named as unanswered", async () => {
    const { text, notes } = await ask(
      "What will rebuilding cost? When can tourists return? Who was arrested for fraud?",
    );
    expect(text).toMatch(/^Rebuilding.*October 8/s);
    expect(notes).toEqual([
      expect.stringContaining('"Who was arrested for fraud?"'),
      expect.stringContaining("no more bears on the question"),
    ]);
  });

  test("in key words that also name the story gets its answer first", async () => {
    const { text } = await ask("Kestrel Bay wildfire rebuilding budget");
    expect(text).toMatch(/^Rebuilding[^$]*\$5.5 billion/);
    expect(text).not.toContain("winds");
  });

  test("about the whole story gets a full summary", async () => {
    const { sentences, answered } = await ask("What happened in Kestrel Bay?");
    expect(answered).toBe(true);
    const general = await ask("What happened in Kestrel Bay?", { without: ["answers"] });
    expect(sentences.map(({ text }) => text)).toEqual(general.sentences.map(({ text }) => text));
  });

  test("does not keep out a pinned sentence", async () => {
    const start = WILDFIRE[0].text.indexOf("High");
    const { text } = await ask("What will rebuilding cost?", {
      pins: [{ document: "d0", start, end: start + 4 }],
    });
    expect(text).toMatch(/^Rebuilding.*High winds/s);
  });
});

describe("an update", () => {
  const update = (known, text, words?) =>
    summarize([{ id: "new", text }], { known: [{ id: "old", text: known }], words });

  test("without known documents or a query claims nothing", async () => {
    expect(await summarize(WILDFIRE)).not.toMatchObject({ answered: expect.anything() });
    expect((await summarize(WILDFIRE)).anythingNew).toBeUndefined();
  });

  test("on the same articles has nothing new, and is still a summary", async () => {
    const { anythingNew, sentences } = await summarize(WILDFIRE, { known: WILDFIRE });
    expect(anythingNew).toBe(false);
    expect(sentences.length).toBeGreaterThan(0);
  });

  test.each([
    [
      "The mayor of Velmouth resigned over the bribery scandal.",
      "Velmouth's mayor quit because of the bribery scandal.",
    ],
    ["Orrin Steel plans to close its mill in Dorne.", "Orrin Steel will close its mill in Dorne."],
    [
      "A wildfire destroyed Kestrel Bay and killed 97 people.",
      "Ninety-seven people died when a wildfire razed Kestrel Bay.",
    ],
  ])("finds nothing new in other words for: %s", async (known, text) => {
    expect((await update(known, text)).anythingNew).toBe(false);
  });

  test.each([
    ["The fire in Kestrel Bay killed 36 people.", "The fire in Kestrel Bay killed 97 people."],
    ["Orrin Steel dropped plans to close its mill in Dorne.", "Orrin Steel will close its mill in Dorne."],
    ["Police have not arrested the owner of the mine.", "Police have arrested the owner of the mine."],
    [
      "A jury convicted former Halvard Lines chief Ines Lund of fraud.",
      "A jury acquitted former Halvard Lines chief Ines Lund of fraud.",
    ],
    [
      "Halvard Lines named Ines Lund as its new chief executive.",
      "Halvard Lines named Tomas Berg as its new chief executive.",
    ],
  ])("finds the news in one changed word of: %s", async (known, text) => {
    expect(await update(known, `${known}\n\n${text}`)).toMatchObject({ anythingNew: true, text });
  });

  test("cuts what is known from a sentence that has news, to make it fit", async () => {
    const { text } = await update(
      "The Tamsin Bridge was struck by a cargo ship.",
      "The Tamsin Bridge, which was struck by a cargo ship, will reopen to traffic in March.",
      12,
    );
    expect(text).toBe("The Tamsin Bridge will reopen to traffic in March.");
  });
});
