import { loadParser } from "@mas/parser/node";
import { expect, test } from "vitest";
import { ARTICLES, passageOf } from "./articles.fixture.js";
import { prepareSummary, summarize } from "./node.js";

const passageIn = ({ id, text }, words: string) => {
  const start = text.indexOf(words);
  return { document: id, start, end: start + words.length };
};
const sentenceAt = (summary, { document, start }) =>
  summary.sentences.find(
    ({ source }) => source.document === document && source.start <= start && start < source.end,
  );

test("a ban covers copies of the sentence, but not one with another figure or a denial", async () => {
  const told =
    "eight people were killed when two avalanches swept through a ski resort in the west of the country";
  const texts = {
    banned: `At least ${told} on Tuesday, the police said.`,
    copy: `At least ${told} on Tuesday, the police said.`,
    edited: `At least ${told} today, the police said.`,
    shortened: `At least ${told}.`,
    updated: `At least ${told.replace("eight", "twelve")} on Tuesday, the police said.`,
    denied: `At least ${told.replace("were", "were not")} on Tuesday, the police said.`,
  };
  const isLeft = async (id: string) => {
    const documents = ["banned", id].map((each) => ({ id: each, text: texts[each] }));
    const bans = [passageIn(documents[0], "At least")];
    return summarize(documents, { method: "icsi", bans }).then(
      () => true,
      (error) => !/Every sentence is banned/.test(error.message),
    );
  };
  const left = [];
  for (const id of Object.keys(texts).slice(1)) if (await isLeft(id)) left.push(id);
  expect(left).toEqual(["updated", "denied"]);
});

test("a pinned copy of a banned sentence is printed", async () => {
  const copy = { ...ARTICLES[2], id: "copy" };
  const pin = passageIn(copy, "Inspectors");
  const summary = await summarize([...ARTICLES, copy], { bans: [passageOf("Inspectors")], pins: [pin] });
  expect(sentenceAt(summary, pin)).toBeDefined();
});

test.each(["default", "ma-ilp"])("a pin keeps its wording at any budget, in %s", async (method) => {
  const { sentences } = await summarize(ARTICLES, {
    method,
    words: 20,
    pins: [passageOf("The Halden dam,")],
  });
  expect(sentences.some(({ rules }) => rules.length > 0)).toBe(true);
  for (const sentence of sentences) {
    const pins = [{ ...sentence.source, wording: sentence }];
    for (const words of [sentence.text.split(" ").length, 150]) {
      const summary = await summarize(ARTICLES, { method, words, pins });
      expect(sentenceAt(summary, sentence.source).text).toBe(sentence.text);
    }
  }
});

test("a substituted word saves one of the budget, stays when pinned, and can be restored", async () => {
  const documents = [{ id: "a", text: "The storm destroyed more than 40 homes." }];
  const options = { method: "ma-ilp", words: 6 } as const;
  const [first] = (await summarize(documents, options)).sentences;
  expect(first.text).toBe("The storm destroyed over 40 homes.");
  expect(first.edits).toEqual([
    { span: [20, 29], text: "over", reason: "substitution", rule: first.rules[0] },
  ]);
  const pinned = { ...options, words: 20, pins: [{ ...first.source, wording: first }] };
  expect((await summarize(documents, pinned)).text).toBe(first.text);
  const keep = [passageIn(documents[0], "more than")];
  expect((await summarize(documents, { ...pinned, keep })).text).toBe(documents[0].text);
});

test("restored words join a pinned wording", async () => {
  const [first] = (await summarize(ARTICLES, { words: 15, pins: [passageOf("The Halden dam,")] })).sentences;
  expect(first.text).not.toMatch(/1931/);
  const pins = [{ ...first.source, wording: first }];
  const summary = await summarize(ARTICLES, { pins, keep: [passageOf("which was built in 1931")] });
  const { text } = sentenceAt(summary, first.source);
  expect(text).toContain("which was built in 1931");
  expect(text.match(/\w+/g)).toEqual(expect.arrayContaining(first.text.match(/\w+/g)));
});

test("restored words are printed as they stand, where a date would be edited", async () => {
  const documents = [{ id: "a", date: "2021-03-18", text: "The council closed the old bridge on Monday." }];
  const keep = [passageIn(documents[0], "on Monday")];
  expect((await summarize(documents, {})).text).not.toContain("on Monday.");
  expect((await summarize(documents, { keep })).text).toBe(documents[0].text);
});

test("a pinned sentence brings its context, and warns when that is banned", async () => {
  const pins = [passageOf("She asked")];
  const brought = await summarize(ARTICLES, { words: 30, pins });
  expect(brought.text).toMatch(/Lund[^.]*\. She asked/);
  expect(brought.notes.join()).not.toMatch(/pinned/);
  const { notes } = await summarize(ARTICLES, { pins, bans: [passageOf("Mayor Ada Lund")] });
  expect(notes).toContainEqual(expect.stringMatching(/“She asked the army.*“She” lacks the context/));
});

test("restored words that do not fit are not called pinned", async () => {
  const keep = [passageOf("Inspectors from the national water authority (NWA) found cracks")];
  await expect(summarize(ARTICLES, { words: 5, keep })).rejects.toThrow(
    /^What is restored does not fit in 5 words\. Take/,
  );
});

test("a pinned surname gets a warning once the sentence that introduced it is banned", async () => {
  const text =
    "Mayor Ada Lund closed the old bridge. Engineers found cracks in two piers. Mayor Ada Lund promised a ferry.";
  const documents = [{ id: "a", text }];
  const [first, , last] = (await summarize(documents)).sentences;
  expect(last.text).toMatch(/^Lund /);
  const pins = [{ ...last.source, wording: last }];
  expect((await summarize(documents, { pins })).notes).toEqual([
    "The summary uses 17 of the 100 words allowed: the input has no more to tell.",
  ]);
  const { notes } = await summarize(documents, { pins, bans: [first.source] });
  expect(notes).toContainEqual(expect.stringContaining("“Lund” lacks the context"));
});

test("a ban in a short document takes with it the sentence that leans on the banned one", async () => {
  const text = "An avalanche buried a hotel. Nine guests were rescued. Two of them remain in hospital.";
  const documents = [{ id: "a", text }];
  expect(await summarize(documents)).toMatchObject({ text, inputFits: true });
  const bans = [passageIn(documents[0], "Nine")];
  expect((await summarize(documents, { bans })).text).toBe("An avalanche buried a hotel.");
});

test("a prepared summary is steered as summarize would, without splitting again", async () => {
  const parser = await loadParser();
  let splits = 0;
  const split = (documents) => {
    splits++;
    return parser.split(documents);
  };
  const options = { words: 40, parser: { split, parse: parser.parse.bind(parser) } };
  const again = await prepareSummary(ARTICLES, options);
  const before = splits;
  const first = await again();
  const bans = [first.sentences[0].source];
  const [steered, last] = [await again({ bans }), await again()];
  expect(splits).toBe(before);
  expect(last).toEqual(first);
  expect(steered.text).not.toBe(first.text);
  expect(steered).toEqual(await summarize(ARTICLES, { ...options, bans }));
});
