import { judge } from "@mas/drafts";
import { picker } from "@mas/expert-worth";
import { sentencesIn, withLanguages } from "@mas/text";
import { expect, test } from "vitest";
import { countedConcepts } from "./concepts.js";
import { masked } from "./mask.js";
import { anyLanguage } from "./model.js";

async function readingOf(language: string, ...texts: string[]) {
  const documents = await withLanguages(
    texts.map((text, at) => ({ id: `${at}`, text })),
    language,
  );
  const sentences = documents
    .flatMap(({ id: document, text }) =>
      sentencesIn(text, language, 0).map((tokens, index) => {
        const [{ start }, { end }] = [tokens[0], tokens.at(-1)];
        return { document, index, paragraph: 0, start, end, text: text.slice(start, end), tokens };
      }),
    )
    .map((sentence, id) => ({ ...sentence, id }));
  return { documents, sentences, query: [], known: [], words: 100 };
}

test("the shipped picker and judge are well formed", () => {
  expect(picker.checkModel(anyLanguage.model.picker)).toEqual(anyLanguage.model.picker);
  expect(judge.checkModel(anyLanguage.model.judge)).toEqual(anyLanguage.model.judge);
});

test("the same statement in two languages has the same mask", async () => {
  const maskOf = async (language: string, text: string) =>
    masked(await readingOf(language, text), language).documents[0].text;
  expect(await maskOf("de", "Die Brücke hat 12 Pfeiler. Brücken rosten!")).toBe("of w1 of 12 w2 . w1 w3 .");
  expect(await maskOf("en", "The bridge has 12 piers. Bridges rust.")).toBe("of w1 of 12 w2 . w1 w3 .");
});

test("what two sources share outweighs what one puts first", async () => {
  const reading = await readingOf(
    "de",
    "Starker Regen fiel. Die alte Brücke wankt.",
    "Niemand betritt alte Brücken.",
  );
  expect(countedConcepts(reading, "de")[0].text).toBe("alte Brücke");
});
