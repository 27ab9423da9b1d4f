import { expect, test } from "vitest";
import { news } from "../news.fixture.js";
import { numberIn } from "../reading/numbers.js";

/** The values that are shown against the last sentence of the second article. */
function shown(first, second, day = "2024-02-05") {
  const [earlier, later] = [[first].flat(), [second].flat()];
  const { evidenceFor } = news(["2024-02-03", ...earlier], [day, ...later]);
  return evidenceFor(later.at(-1)).conflicts.map(({ value }) => value);
}

// Each case has a sentence, one that it contradicts, and one in much the same words that it does not.
test.each([
  [
    "a total over two places",
    "The floods in Orsa killed 61 people.",
    "The floods in Orsa killed 54 people.",
    "The floods in Orsa and Velmouth killed 54 people.",
  ],
  [
    "one blast of several",
    "The bombings at the Orsa markets killed 61 people.",
    "Bombings at the Orsa markets killed 54 people.",
    "The bombing at the Orsa market killed 54 people.",
  ],
  [
    "others beside someone named",
    "The ferry left Orsa with 42 students from Marden School.",
    "The ferry left Orsa with 37 other students from Marden School.",
    "The ferry left Orsa with 41 other students from Marden School.",
  ],
  [
    "others beside the dead",
    "Cholera killed six people in Orsa and infected 47 people.",
    "Cholera killed six people in Orsa and infected 38 others.",
    "Cholera killed six people in Orsa and infected 41 others.",
  ],
  [
    "a term of a sum",
    "The landslide in Orsa killed 15 people.",
    "The landslide in Orsa killed eight people.",
    "The landslide in Orsa killed eight people and three rescuers.",
  ],
  [
    "a sum that ends in one",
    "The Orsa landslide killed nine people in the village.",
    "The Orsa landslide killed eight people in the village.",
    "The Orsa landslide killed eight people in the village and one on the road.",
  ],
  [
    "a fraction",
    "The drought in Orsa has left 500,000 people homeless.",
    "The drought in Orsa has left 400,000 people homeless.",
    "The drought in Orsa has left half a million people homeless.",
  ],
  [
    "a fraction with no article after it",
    "The drought in Orsa has left 500,000 people homeless.",
    "The drought in Orsa has left 400,000 people homeless.",
    "The drought in Orsa has left a half million people homeless.",
  ],
  [
    "a number that is spelled out",
    "The landslide in Orsa killed 116 people.",
    "In all 104 people were killed by the landslide in Orsa.",
    "One hundred sixteen people were killed by the landslide in Orsa.",
  ],
  [
    "two roundings",
    "Around 2,400 otters live wild in the Orsa marshes.",
    "More than 2,100 otters live wild in the Orsa marshes.",
    "More than 2,300 otters live wild in the Orsa marshes.",
  ],
  [
    "a forecast",
    "At the Orsa mill 450 workers have lost their jobs.",
    "At the Orsa mill 380 workers have lost their jobs.",
    "At the Orsa mill 380 workers will lose their jobs.",
  ],
  [
    "a second figure beside the same one",
    "Pirates are holding 31 sailors from the Orsa ferry.",
    "Pirates are holding 36 sailors from the Orsa ferry.",
    "Pirates are holding 36 sailors, and took about 30 people from the Orsa ferry.",
  ],
])("%s is no conflict", (_, printed, rival, other) => {
  expect(shown(rival, printed)).toHaveLength(1);
  expect(shown(other, printed)).toEqual([]);
});

test("a bare sentence is of the event before it", () => {
  const printed = ["An avalanche buried a road in Orsa.", "Nine people are missing, officials say."];
  const after = (event) => shown([event, "Seven people were still missing."], printed);
  expect(after("Rescuers dug through the avalanche in Orsa.")).toEqual(["Seven"]);
  expect(after("A ferry capsized in Orsa.")).toEqual([]);
});

test("a sum of money a year later is another sum", () => {
  const [first, second] = [
    "Norland promised Orsa a grant of $12 million.",
    "Orsa got a $20 million grant from Norland.",
  ];
  expect(shown(first, second)).toEqual(["$12 million"]);
  expect(shown(first, second, "2025-02-05")).toEqual([]);
});

test("a period at the end of a sentence is that of both its figures", () => {
  const first = "Fighting in Orsa left 31 people killed.";
  const second = "Fighting in Orsa left 38 people killed and 70 wounded";
  expect(shown(first, `${second}.`, "2024-03-01")).toEqual(["31"]);
  expect(shown(first, `${second} in the past week.`, "2024-03-01")).toEqual([]);
});

test("a fraction that is joined to its multiplier is read", () => {
  expect(["half-million", "half-dozen", "half-time"].map(numberIn)).toEqual([[5e5, 5e5], [6, 6], undefined]);
});

test("a bound that leaves room for the other value is no rival, though it may be an earlier count", () => {
  const [floor, count] = [
    "The landslide in Orsa killed more than 60 people.",
    "The Orsa landslide killed 79 people.",
  ];
  expect(shown(floor, count, "2024-02-03")).toEqual([]);
  expect(shown(count, floor, "2024-02-03")).toEqual([]);
  expect(shown(floor, count)).toEqual(["more than 60"]);
});

test("an addition is no earlier total", () => {
  const toll = "The landslide in Orsa has killed 15 people.";
  expect(shown("One more died after the landslide in Orsa.", toll)).toEqual([]);
});

test("a passage is not both a rival and an earlier report", () => {
  const { conflicts } = news(
    ["2024-02-03", "Twelve people were killed and 30 injured by the landslide in Orsa."],
    [
      "2024-02-03",
      "The landslide in Orsa killed 15 people and injured 34.",
      "Police earlier said 12 people had died.",
    ],
  ).evidenceFor("killed 15");
  expect(conflicts).toMatchObject([
    { value: "Twelve", superseded: true },
    { value: "30", superseded: true },
  ]);
});

test("a toll that has risen continues its story's count, though its sentence names no event", () => {
  const first = "An explosion at a factory in Orsa killed 12 people and injured 30.";
  const update = "The toll rose to 15, and 41 people were injured.";
  expect(shown(first, update)).toEqual(["12", "30"]);
  expect(shown(first, ["Rescuers searched the factory in Orsa.", update])).toEqual(["12", "30"]);
  expect(shown(first, ["A ferry capsized off Velmouth.", update])).toEqual([]);
  expect(shown(first, "The toll from the floods in Velmouth rose to 15.")).toEqual([]);
});

test("a count of one group is an earlier toll, unless the later report counts that group apart", () => {
  const first = "A fire at the Orsa mill killed 12 workers.";
  expect(shown(first, "The death toll from the Orsa mill fire rose to 40.")).toEqual(["12"]);
  expect(shown(first, "The Orsa mill fire killed 40 people, including 12 workers.")).toEqual([]);
});

test("a count is followed whatever verb links it to its outcome", () => {
  const [first, second] = ["have been made", "were left"].map(
    (verb, at) => `After the floods in Orsa, ${4 + at},000 people ${verb} homeless.`,
  );
  expect(shown(first, second)).toEqual(["4,000"]);
});

test("two distances are no conflict", () => {
  const [first, second] = [280, 310].map(
    (far) => `The town of Orsa lies ${far} kilometers south of the capital.`,
  );
  expect(shown(first, second)).toEqual([]);
});
