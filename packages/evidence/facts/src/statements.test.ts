import { annotationOf } from "@mas/experts";
import { expect, test } from "vitest";
import { compareStatements, facts } from "./index.js";
import { news } from "./news.fixture.js";

const tokensOf = (text) => text.match(/[\w-]+|\S/g).map((word) => ({ text: word }));
const compare = (premise, hypothesis) => compareStatements(tokensOf(premise), tokensOf(hypothesis));

test.each([
  [
    "implies",
    "The old pier at Velmouth was closed by the harbour board on Monday.",
    "The harbour board closed the pier.",
  ],
  ["contradicts", "The harbour board has not closed the pier.", "The harbour board closed the pier."],
  ["contradicts", "The pier at Velmouth is unsafe.", "The pier at Velmouth is safe."],
  [
    "withdraws",
    "The Courier retracted its report that the board had closed the pier.",
    "The board closed the pier.",
  ],
])("one statement %s another: %s", (relation, premise, hypothesis) => {
  expect(compare(premise, hypothesis)[relation]).toBeGreaterThan(0.5);
});

test("statements that are apart, empty or too long to align have no relation", () => {
  const sentence = "The board closed the pier.";
  const verdicts = [
    compare("Anglers gathered outside the town hall.", sentence),
    compareStatements([], tokensOf(sentence)),
    compare(sentence.repeat(40), sentence),
  ];
  expect(Math.max(...verdicts.flatMap(Object.values))).toBeLessThan(0.3);
});

test("parties that change places give no support", () => {
  const { evidenceFor } = news(
    ["2024-03-01", "Orsa Bank sued the city of Dorne over the harbour loan.", "The case opens in May."],
    ["2024-03-01", "The city of Dorne sued Orsa Bank over the harbour loan.", "Lawyers expect a long fight."],
  );
  expect(evidenceFor("Orsa Bank sued").support).toEqual([]);
});

const REOPENED = [
  "The Keel tunnel has reopened to traffic after the flood.",
  "Ferries carried extra cars all week.",
];
const CLOSED = [
  "The Keel tunnel has not reopened to traffic after the flood.",
  "Engineers are pumping out water.",
];

test("an opposite statement of the same day is a conflict with no value", () => {
  const { support, conflicts } = news(["2024-03-01", ...REOPENED], ["2024-03-01", ...CLOSED]).evidenceFor(
    "has reopened",
  );
  expect(support).toEqual([]);
  expect(conflicts).toEqual([{ document: "document-2", start: 0, end: expect.any(Number) }]);
});

test("a later opposite takes a statement back, and shows it as earlier", () => {
  const { of, evidenceFor } = news(["2024-03-01", ...CLOSED], ["2024-03-04", ...REOPENED]);
  expect(of("not reopened").takenBackBy).toBe(2);
  expect(of("has reopened").takenBackBy).toBeUndefined();
  expect(evidenceFor("has reopened").conflicts).toMatchObject([{ document: "document-1", superseded: true }]);
});

const CLAIMS = [
  [
    "2024-03-01",
    "The mayor of Dorne took bribes from a builder, the Courier said.",
    "The council meets in May.",
  ],
  [
    "2024-03-02",
    "Dorne has been shaken by news that its mayor took bribes from a builder.",
    "Shops stayed open.",
  ],
];

test.each([
  [["The Courier has retracted its story that the mayor of Dorne took bribes from a builder."]],
  [["The Courier reported that the mayor of Dorne took bribes from a builder.", "That report was wrong."]],
])("a withdrawal takes back each report of the claim, and none supports it: %s", (sentences) => {
  const { found, evidenceFor } = news(...CLAIMS, ["2024-03-03", ...sentences]);
  expect(found.withdrawals()).toMatchObject([{ isProminent: true }]);
  const { support, conflicts } = evidenceFor(sentences.at(-1).slice(0, 16));
  expect(support).toEqual([]);
  expect(conflicts.map(({ document, withdrawn }) => [document, withdrawn]).sort()).toEqual([
    ["document-1", true],
    ["document-2", true],
  ]);
});

test.each([
  ["of something else", "2024-03-03", "The builder withdrew its bid after the mayor of Dorne took bribes."],
  [
    "that is older than the claim",
    "2024-02-01",
    "The Courier has retracted its story that the mayor of Dorne took bribes.",
  ],
])("a withdrawal %s takes nothing back", (_, day, text) => {
  expect(news(...CLAIMS, [day, text]).found.withdrawals()).toEqual([]);
});

/** The facts of today's sentence, for a reader who knows yesterday's. */
function since(yesterday, today) {
  const { cluster } = news([undefined, today], [undefined, yesterday]);
  const [sentence, known] = cluster.sentences;
  return annotationOf(
    { ...cluster, documents: cluster.documents.slice(0, 1), sentences: [sentence], known: [known] },
    facts,
  );
}

test.each([
  [
    "Police said that a lorry overturned on the Keel bridge early on Monday.",
    "A lorry overturned on the Keel bridge.",
    true,
  ],
  ["The council fined Norvik Motors.", "Norvik Motors was fined by the council.", true],
  ["The council sued Norvik Motors.", "Norvik Motors sued the council.", false],
  ["The water in Dorne is safe.", "The water in Dorne is unsafe.", false],
  ["The banker will go on trial for fraud.", "The banker went on trial for fraud.", false],
  ["The banker had fled the country.", "Police denied that the banker had fled the country.", false],
  ["About 300 firefighters are working in the forest.", "About 300 firefighters are still at work.", true],
  ["About 300 firefighters are working in the forest.", "About 300 firefighters are still unpaid.", false],
  ["The banker may have fled the country.", "The banker has fled the country.", false],
])("after “%s”, is “%s” known? %s", (yesterday, today, isKnown) => {
  expect(since(yesterday, today).knownOf(0).known > 0.5).toBe(isKnown);
});

test("a reversal is told from other news", () => {
  const known = "Drivers on the Norland railway will strike.";
  expect(since(known, "Drivers on the Norland railway will not strike.").knownOf(0).reverses).toBeGreaterThan(
    0.8,
  );
  expect(since(known, "Drivers on the Norland railway want more pay.").knownOf(0).reverses).toBeLessThan(0.5);
});

test("a known figure that has changed is given with what it counts", () => {
  const known = "A landslide in Orsa killed 12 people.";
  expect(since(known, "The toll from the Orsa landslide rose to 40.").changes()).toMatchObject([
    { counts: "dead", before: { value: "12" }, after: { value: "40" } },
  ]);
  expect(since(known, "The Orsa landslide left twelve people dead.").changes()).toEqual([]);
  expect(since(known, "A bus crash in Lyon killed 40 people.").changes()).toEqual([]);
});
