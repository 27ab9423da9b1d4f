import { expect, test } from "vitest";
import { summarize } from "./node.js";

const reports = (...texts) => texts.map((text, at) => ({ id: `${at}`, date: `2024-03-1${at + 1}`, text }));

test("a toll is answered with its latest value", async () => {
  const documents = reports(
    "A blast killed 12 people at the Dorne market, police said. Shops near the market were closed.",
    "The death toll from the blast at the Dorne market rose to 40, police said. Shops have reopened.",
  );
  const { text } = await summarize(documents, { query: "How many people were killed?", words: 50 });
  expect(text).toContain("40");
  expect(text).not.toContain("12 people");
});

test.each([20, 50])("a withdrawn toll is answered with its withdrawal, in %i words", async (words) => {
  const documents = reports(
    "A blast killed 45 people at the Dorne market, police said. Shops near the market were closed.",
    "Police withdrew the figure of 45 and said that nobody had died in the blast at the Dorne market. Shops have reopened.",
  );
  const { text } = await summarize(documents, { query: "How many people were killed?", words });
  expect(text).toMatch(/^Police withdrew.*nobody had died/);
  expect(text).not.toContain("killed 45");
});
