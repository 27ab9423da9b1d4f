import { expect, test } from "vitest";
import { compareStatements } from "./entailment/compare.js";
import { facts } from "./facts.js";
import { news } from "./news.fixture.js";

const LANDSLIDE = [
  [
    "2024-02-03",
    "A landslide buried the village of Orsa and killed 12 people, police said.",
    "Rescuers flew survivors out by helicopter because the only road was blocked.",
  ],
  [
    "2024-02-03",
    "The landslide in Orsa killed 15 people, according to the regional hospital.",
    "With the only road blocked, a helicopter carried survivors out of the valley.",
  ],
  ["2024-02-03", "Geologists blamed a week of heavy rain."],
];
const documentsOf = (passages) => passages.map(({ document }) => document);

test("another source that tells the fact in other words supports it", () => {
  const { support, sourceCount } = news(...LANDSLIDE).evidenceFor("Rescuers");
  expect(documentsOf(support)).toEqual(["document-2"]);
  expect(sourceCount).toEqual({ telling: 2, total: 3 });
});

test("wire copies count as one source, and do not support each other", () => {
  const { support, sourceCount } = news(LANDSLIDE[0], LANDSLIDE[0], LANDSLIDE[2]).evidenceFor("Rescuers");
  expect(support).toEqual([]);
  expect(sourceCount).toEqual({ telling: 1, total: 2 });
});

test.each([
  ["supports", "The harbour board has closed the old pier at Velmouth.", 1],
  ["denies", "The harbour board has not closed the old pier at Velmouth.", 0],
  ["only guesses", "The harbour board may close the old pier at Velmouth.", 0],
])("a sentence in the same words that %s", (_, other, count) => {
  const { evidenceFor } = news(
    [
      "2024-02-03",
      "The harbour board closed the old pier at Velmouth.",
      "Engineers found rust in its iron legs last spring.",
    ],
    ["2024-02-03", other, "Anglers gathered outside the town hall all through the afternoon to protest."],
  );
  expect(evidenceFor("board closed").support).toHaveLength(count);
});

test("a rival value is a conflict with its speaker, and no support", () => {
  const { support, conflicts } = news(...LANDSLIDE).evidenceFor("killed 12");
  expect(support).toEqual([]);
  expect(conflicts).toEqual([
    {
      document: "document-2",
      start: 0,
      end: expect.any(Number),
      value: "15",
      valueSpan: [29, 31],
      counts: "dead",
      speaker: "the regional hospital",
    },
  ]);
});

test("a figure that was cut has no conflicts", () => {
  expect(news(...LANDSLIDE).evidenceFor("killed 12", "and killed").conflicts).toEqual([]);
});

test("older values are marked, and each names the figure that replaced it", () => {
  const { conflicts } = news(
    ["2024-02-03", "Five people were killed and five injured by the landslide in Orsa."],
    ["2024-02-06", "The landslide in Orsa killed nine people and injured 14, police said."],
  ).evidenceFor("nine");
  expect(conflicts).toMatchObject([
    { value: "Five", against: "nine", superseded: true },
    { value: "five", against: "14", superseded: true },
  ]);
});

test("a count of some of the victims does not contradict the whole", () => {
  const { evidenceFor } = news(
    ["2024-02-03", "At least 35 people were killed in the blast at the Taba hotel."],
    ["2024-02-03", "The blast at the Taba hotel killed at least 23 tourists."],
  );
  expect(evidenceFor("35").conflicts).toEqual([]);
});

test.each([
  ["an earlier count", "The cholera outbreak in Orsa has killed 80 people.", 1],
  ["a count as of a day", "As of Friday the cholera outbreak in Orsa has killed 80 people.", 1],
  ["another period", "The cholera outbreak in Orsa has killed 80 people in the past week.", 0],
  ["a rounding", "The cholera outbreak in Orsa has killed 57 people.", 0],
])("only a real difference is a conflict: %s", (_, later, count) => {
  const { evidenceFor } = news(
    ["2024-02-03", "An outbreak of cholera killed more than 50 people in Orsa."],
    ["2024-03-01", later],
  );
  expect(evidenceFor("has killed").conflicts).toHaveLength(count);
});

test("a report that is taken back is superseded, and the retraction is not", () => {
  const { of } = news(
    ["2024-02-03", "A second gunman fled the Marden library."],
    ["2024-02-04", "Police retracted their report that a second gunman fled the Marden library."],
  );
  expect(of("A second").superseded).toBeGreaterThan(0.8);
  expect(of("retracted").superseded).toBe(0);
});

test("a forecast is likelier to be superseded once it has come to pass", () => {
  const forecast = "The banker Ivo Renn will go on trial next week for fraud.";
  const outcome = "Ivo Renn went on trial for fraud before a packed court.";
  const chanceOn = (day) => news([day, forecast], ["2024-03-10", outcome]).of("will go").superseded;
  expect(chanceOn("2024-03-01")).toBeGreaterThan(0.2);
  expect(chanceOn("2024-03-10")).toBe(0);
});

test("a sentence that the input lacks is refused", () => {
  expect(() => news(...LANDSLIDE).found.of(99)).toThrow("no sentence 99");
});

test("the shipped model is well formed, and a damaged one is refused", () => {
  expect(facts.checkModel(facts.model)).toEqual(facts.model);
  expect(() => facts.checkModel({ ...facts.model, quantities: null })).toThrow();
});

test("training without labels says so", () => {
  expect(() => facts.train({ clusters: [], compressions: [] })).toThrow("Too little data");
});

test("the answers do not depend on the inputs that were read before", () => {
  const answers = () => {
    const { cluster, found, evidenceFor } = news(...LANDSLIDE);
    const ids = cluster.sentences.map(({ id }) => id);
    return JSON.stringify([ids.map((id) => found.of(id)), found.repeatsAmong(ids), evidenceFor("Rescuers")]);
  };
  const first = answers();
  // So many words overflow the index that inputs share, and the next input starts another.
  const flood = Array.from({ length: 50_001 }, (_, at) => ({ text: `w${at}` }));
  compareStatements(flood, []);
  news([undefined, "Valley helicopter hospital survivors blocked Orsa"]);
  expect(answers()).toBe(first);
});
