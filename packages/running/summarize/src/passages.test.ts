import { expect, test } from "vitest";
import { passages } from "./node.js";

const STORM = "A storm tore through Marrow Bay and cut power to 12,000 homes.";
const COST = "Repairs to the sea wall will cost about $30 million, the county engineer said.";
const DOCUMENTS = [
  { id: "a", text: `${STORM} Schools stayed shut. ${COST}` },
  { id: "copy", text: COST },
  { id: "b", text: "Mayor Ada Lund toured the harbour. She said that repairs would begin in May." },
  { id: "chess", text: "Pavel Orlik retired from chess. Orlik was champion eleven times." },
];
const query = "What will the repairs cost?";

test("the budget is filled in source order, with no repeat and no unrelated article", async () => {
  const { text, sentences, answered } = await passages(DOCUMENTS, { query });
  // Either copy of the cost may be the one that is kept.
  expect(text.replaceAll("\n\n", " ")).toBe(`${DOCUMENTS[0].text} ${DOCUMENTS[2].text}`);
  expect(answered).toBe(true);
  for (const { text, source } of sentences)
    expect(DOCUMENTS.find(({ id }) => id === source.document).text.slice(source.start, source.end)).toBe(
      text,
    );
});

test("a small budget goes to the answer", async () => {
  expect((await passages(DOCUMENTS, { query, words: 15 })).text).toBe(COST);
});

test("a pronoun brings the sentence before it", async () => {
  const { text } = await passages(DOCUMENTS, { query: "When will repairs begin?", words: 16 });
  expect(text).toBe(DOCUMENTS[2].text);
});

test("the same words with another figure are no repeat", async () => {
  const documents = [COST, COST.replace("30", "45")].map((text, at) => ({ id: `${at}`, text }));
  expect((await passages(documents, { query })).text).toMatch(/\$30.*\n\n.*\$45/);
});

test("the reader is told when there is no answer, or no room for it", async () => {
  expect((await passages(DOCUMENTS, { query: "zebra" })).answered).toBe(false);
  expect((await passages(DOCUMENTS, { query, words: 10 })).notes).toEqual([
    expect.stringMatching(/longer than the budget/),
  ]);
  await expect(passages(DOCUMENTS, { query, words: 2 })).rejects.toThrow(/No passage fits/);
});

test.each([undefined, {}, { query: " ?" }])("the options %j are refused", async (options) => {
  await expect(passages(DOCUMENTS, options)).rejects.toThrow(/Give a query/);
});
