import { expect, test } from "vitest";
import { summarize } from "./node.js";

const dated = (...articles) => articles.map(([date, text], at) => ({ id: "abcd"[at], date, text }));

const WILDFIRE = dated(
  [
    "2023-08-10",
    "A wildfire destroyed the town of Kestrel Bay and killed at least 36 people, officials said. High winds drove the flames through the old harbour.",
  ],
  [
    "2023-08-22",
    "The death toll from the Kestrel Bay wildfire remains at 115, police said. Currently, 385 people remain missing after the Kestrel Bay wildfire.",
  ],
  [
    "2023-08-24",
    "The Kestrel Bay wildfire killed 115 people and destroyed 2,200 buildings. Rebuilding the town is expected to cost $5.5 billion.",
  ],
  [
    "2023-09-15",
    "The number of people killed by the Kestrel Bay wildfire has dropped to 97 after DNA tests, police said. Only 31 people remain unaccounted for.",
  ],
);

test.each([40, 100])(
  "%i words give the latest toll, and list the older ones as superseded",
  async (words) => {
    const { text, sentences } = await summarize(WILDFIRE, { words });
    expect(text).not.toMatch(/\b(?:36|115|385)\b/);
    const { conflicts } = sentences.find((sentence) => /\b97\b/.test(sentence.text));
    expect(new Set(conflicts.map(({ value }) => value))).toEqual(new Set(["at least 36", "115"]));
    expect(conflicts.every(({ superseded }) => superseded)).toBe(true);
  },
);

test("one of two rival tolls is printed, and the other can be read from the result", async () => {
  const { text, sentences, documents } = await summarize(
    dated(
      ["2024-02-03", "A landslide buried the village of Orsa and killed 12 people, police said."],
      ["2024-02-03", "The landslide in Orsa killed 15 people, according to the regional hospital."],
    ),
  );
  const printed = text.match(/\b(?:12|15)\b/g);
  expect(printed).toHaveLength(1);
  const rivals = sentences
    .flatMap(({ conflicts }) => conflicts)
    .map(({ document, start, end }) => documents.find(({ id }) => id === document).text.slice(start, end));
  expect(rivals).toEqual([expect.stringContaining(printed[0] === "12" ? "killed 15" : "killed 12")]);
});
