import { loadParser } from "@mas/parser/node";
import { expect, test, vi } from "vitest";
import { ARTICLES } from "./articles.fixture.js";
import { prepareSummary } from "./index.js";
import { summarize } from "./node.js";

/** A document of these paragraphs, each of which begins a turn or a section. */
function documentOf(field, parts, rest = {}) {
  const text = parts.map(([, paragraph]) => paragraph).join("\n\n");
  const marks = parts.map(([mark, paragraph]) => ({ ...mark, start: text.indexOf(paragraph) }));
  return { id: "a", text, [field]: marks, ...rest };
}

const MEETING = documentOf("turns", [
  [
    { speaker: "Priya" },
    "Okay, thank you. Um, the billing migration failed twice because the database ran out of space.",
  ],
  [
    { speaker: "Tom" },
    "Yeah. So I will uh add a new disk to the database server by Thursday. Mm-hmm. Right. Can you hear me?",
  ],
  [
    { speaker: "Priya" },
    "Good. We agreed to postpone the launch of the billing system until April. Okay. Bye then.",
  ],
]);
const README = documentOf(
  "headings",
  [
    [
      { text: "Kelp", level: 1 },
      "Kelp is a small library that draws tide tables. Unlike Wrack, which you install with a compiler, it needs no build.",
    ],
    [{ text: "Installation", level: 2 }, "Add the package to your project with your package manager."],
    [
      { text: "Usage", level: 2 },
      "Call the draw function with a harbour and a day. The table has one row for each tide.",
    ],
    [{ text: "License", level: 2 }, "Kelp is released under the MIT license, with no warranty of any kind."],
  ],
  { title: "Kelp" },
);

test("news is named as such, and the option overrides the guess", async () => {
  expect(await summarize(ARTICLES, { words: 40 })).toEqual(
    await summarize(ARTICLES, { words: 40, kind: "news" }),
  );
  expect((await summarize([MEETING], { kind: "news" })).kind).toBe("news");
  await expect(summarize(ARTICLES, { kind: "poem" })).rejects.toThrow(/no kind "poem"/);
  const { kind, notes } = await summarize(ARTICLES, { kind: "report", method: "lead" });
  expect([kind, notes]).toEqual([undefined, [expect.stringContaining("kind is ignored")]]);
});

test("a meeting's lines have their speakers and no fillers", async () => {
  const { kind, text } = await summarize([MEETING], { words: 45 });
  expect(kind).toBe("meeting");
  expect(text).toContain("Tom: I will add a new disk");
  expect(text).not.toMatch(/\b(?:um|uh|thank|bye)\b/i);
});

test("a reply's date outranks the one that it quotes", async () => {
  const turns = [
    [{ speaker: "Dana" }, "We will move it to April 9."],
    [
      { speaker: "Raj", quoted: 1 },
      "We will launch the new billing system on March 18 for all customers in Europe. The migration of the database takes a whole night.",
    ],
  ];
  const { text } = await summarize([documentOf("turns", turns, { author: "Dana" })], { words: 30 });
  expect(text).toContain("Dana: We will move it to April 9.");
  expect(text).not.toContain("March 18");
});

test("a review says how many agree, and cites them", async () => {
  const { kind, sentences } = await summarize(
    [
      "The staff were friendly and helpful. I came on a Monday with my aunt.",
      "I found the staff very friendly. My bus stops outside the door.",
      "We had lunch here last week. Wonderful staff work in this little cafe.",
      "My soup was cold and the staff were terrible.",
    ],
    { words: 25 },
  );
  const counted = sentences.filter(({ text }) => text.includes("(3/4 praise staff)"));
  expect([kind, counted.length]).toEqual(["reviews", 1]);
  expect(counted[0]).toMatchObject({ sourceCount: { telling: 3, total: 4 }, support: { length: 2 } });
});

test("a README says what the thing is, and answers from the section with the question's heading", async () => {
  expect((await summarize([README], { words: 25 })).text).toMatch(/^Kelp is a small library/);
  const answer = await summarize([README], { query: "How do I install Kelp?" });
  expect(answer).toMatchObject({
    answered: true,
    documents: [{ text: README.text }],
    sentences: [{ source: { section: "Installation" } }],
  });
  expect(answer.notes.at(-1)).toMatch(/uses 10 of the 100 words allowed: no more bears on the question/);
});

test("by section, each part has a labelled paragraph, and those left out are named", async () => {
  const { text, words, notes, sentences } = await summarize([README], { by: "section", words: 80 });
  expect(text.split("\n\n").map((paragraph) => paragraph.split(":")[0])).toEqual([
    "Kelp",
    "Installation",
    "Usage",
  ]);
  expect(words).toBeLessThanOrEqual(80);
  expect(notes).toContainEqual(expect.stringMatching(/left out.*License/));
  for (const { source } of sentences) expect(README.text.slice(source.start, source.end)).toBe(source.text);
});

test("by document, the budget holds and no sentence is printed twice", async () => {
  const documents = [...ARTICLES, { ...ARTICLES[0], id: "copy" }];
  const { words, sentences } = await summarize(documents, { by: "document", words: 120 });
  expect(words).toBeLessThanOrEqual(120);
  expect(new Set(sentences.map(({ source }) => source.document)).size).toBeGreaterThanOrEqual(3);
  expect(new Set(sentences.map(({ source }) => source.text)).size).toBe(sentences.length);
  await expect(summarize(documents, { by: "document", sentences: 3 })).rejects.toThrow(/budget in words/);
});

test("a sentence that the input has twice is printed once", async () => {
  const { text } = await summarize("The pier will close. Repairs will take a year. The pier will close.");
  expect(text).toBe("The pier will close. Repairs will take a year.");
});

test("pins do not split the text again when the query names a section", async () => {
  const parser = await loadParser();
  const split = vi.fn(parser.split);
  const again = await prepareSummary([README], {
    query: "How do I install Kelp?",
    parser: { split, parse: parser.parse },
  });
  const pins = [(await again()).sentences[0].source];
  const first = await again({ pins });
  split.mockClear();
  expect(await again({ pins })).toEqual(first);
  expect(split).not.toHaveBeenCalled();
});
