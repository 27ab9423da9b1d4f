import { expect, test } from "vitest";
import { news } from "../news.fixture.js";

const WILDFIRE = [
  ["2023-08-10", "A wildfire destroyed the town of Kestrel Bay and killed at least 36 people."],
  ["2023-08-22", "The death toll from the Kestrel Bay wildfire remains at 115, police said."],
  [
    "2023-09-15",
    "The number of people killed by the Kestrel Bay wildfire has dropped to 97 after DNA tests.",
  ],
];

test("a figure can fall as well as rise, in whatever order the articles come", () => {
  expect(news(...WILDFIRE).stale).toEqual([36, 115]);
  expect(news(...WILDFIRE.toReversed()).stale).toEqual([115, 36]);
  expect(news(...WILDFIRE).found.mainQuantities()).toMatchObject([
    { latest: [{ value: 97 }], sources: 3, hasChanged: true, isToll: true },
  ]);
});

test("without dates, no value is older than another", () => {
  expect(news(...WILDFIRE.slice(0, 2).map(([, text]) => [undefined, text])).stale).toEqual([]);
});

test("the time of day orders the reports of one day", () => {
  const [twelve, fifteen] = [
    "The landslide in Orsa killed 12 people.",
    "A landslide has killed 15 people in Orsa.",
  ];
  expect(news(["2024-02-03", twelve], ["2024-02-03", fifteen]).stale).toEqual([]);
  expect(news(["2024-02-03T08:00Z", twelve], ["2024-02-03T19:00Z", fifteen]).stale).toEqual([12]);
});

test("a correction replaces a value of the same day", () => {
  const { stale } = news(
    ["2024-12-16", "Five people are dead after a shooting at a school in Marden."],
    [
      "2024-12-16",
      "A shooting at a school in Marden left three people dead.",
      "Police earlier said five people had died.",
    ],
  );
  expect(stale).toEqual([5]);
});

test("a toll is followed though each report calls the event something else", () => {
  const { stale } = news(
    ["2024-09-27", "Hurricane Ilse made landfall late Thursday, killing at least 40 people."],
    ["2024-09-30", "The death toll from Hurricane Ilse surpassed 130 as rescuers reached mountain towns."],
    ["2024-10-03", "At least 213 people are now known to have died after Ilse swept the coast."],
  );
  expect(stale).toEqual([40, 130]);
});

test("an estimate may grow several times over", () => {
  const { stale } = news(
    ["2024-03-26", "Rebuilding the Keel Bridge could cost $600 million."],
    ["2024-05-02", "Rebuilding the Keel Bridge will cost $1.9 billion."],
  );
  expect(stale).toEqual([6e8]);
});

test.each([
  ["places", "A bus crash in Ostrava killed 12 people.", "A bus crash in Lyon killed 20 people."],
  ["years", "An earthquake in Orsa killed 200 people in 1939.", "An earthquake in Orsa killed 300 people."],
  ["days", "A bomb in Orsa killed 12 people on Monday.", "A bomb in Orsa killed 20 people on Friday."],
])("events of two %s keep two figures", (_, first, second) => {
  expect(news(["2024-05-01", first], ["2024-05-04", second]).stale).toEqual([]);
});

test.each([
  ["a sum", "The crash killed 113 people.", "The crash killed 109 people on board and four on the ground."],
  [
    "a region",
    "The Orsa tsunami killed 1,200 people.",
    "The toll of the Orsa tsunami in Aceh alone reached 800.",
  ],
])("a part of %s does not replace the whole", (_, whole, part) => {
  expect(news(["2024-05-01", whole], ["2024-05-04", part]).stale).toEqual([]);
});

test("a rounded value agrees with the exact one", () => {
  const { stale, of } = news(
    ["1998-07-18", "The tsunami at Aitape killed 599 people."],
    ["1998-07-19", "Nearly 600 people died in the tsunami at Aitape."],
  );
  expect(stale).toEqual([]);
  expect(of("599").figures[0].reports).toMatchObject([{ value: 600, agrees: true, age: "newer" }]);
});

test("a count of things is followed from a rounded start, whichever firms a report names", () => {
  const { stale } = news(
    ["2005-02-18", "The food agency recalled more than 350 products tainted with an illegal dye."],
    [
      "2005-02-24",
      "The illegal dye has now tainted 474 products, the food agency said.",
      "Shoppers were offered refunds.",
    ],
    [
      "2005-02-21",
      "An illegal dye has turned up in sauces.",
      "The agency recalled 428 tainted products, which Brandt and Okoro make.",
    ],
  );
  expect(stale).toEqual([350, 428]);
});

test("a share that tells progress, and a loss in another verb, are followed", () => {
  const { stale } = news(
    ["2025-01-08", "More than 1,000 structures have burned in Hallam.", "The Ridge fire is 13% contained."],
    ["2025-01-28", "Some 16,000 structures were destroyed in Hallam.", "The Ridge fire is 95% contained."],
  );
  expect(stale).toEqual([1000, 13]);
});

test("a replaced figure is stale in every article that gives it", () => {
  const { stale } = news(
    ["2024-05-01", "The landslide in Orsa killed 34 people."],
    ["2024-05-01", "Mud swept through Orsa at night, leaving 34 people dead, police said."],
    ["2024-05-03", "The landslide in Orsa killed 51 people."],
  );
  expect(stale).toEqual([34, 34]);
});

test("a total counts what was added to it, and replaces an earlier total", () => {
  const { stale } = news(
    ["2024-05-01", "The number of measles cases in Orsa stands at 14."],
    ["2024-05-03", "Orsa reported five more cases of measles, bringing the number to 19."],
  );
  expect(stale).toEqual([14]);
});

test("a round figure gives way to a later, more exact one, and not the other way round", () => {
  const [round, exact] = ["300,000", "304,000"].map(
    (value) => `The Orsa strike has cut output by ${value} barrels.`,
  );
  expect(news(["2024-05-01", round], ["2024-05-03", exact]).of("300").figures[0].passed).toBeGreaterThan(0);
  expect(news(["2024-05-01", exact], ["2024-05-03", round]).of("304").figures[0].passed).toBe(0);
});
