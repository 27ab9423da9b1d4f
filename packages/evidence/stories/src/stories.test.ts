import { expect, test } from "vitest";
import { findStories, headlineFor } from "./index.js";
import { isMixture } from "./mixture.js";
import { CHESS, COMET, FROST, THEFT } from "./news.fixture.js";

const MIXED = [CHESS, FROST[1], THEFT[0], FROST[0], COMET, THEFT[1], FROST[2]];
const idsOf = (documents) => documents.map(({ id }) => id);
const groupsOf = (documents) => findStories(documents).map((story) => idsOf(story.documents));

test("every document is in one story, the best covered first, and unrelated ones stay single", () => {
  expect(groupsOf(MIXED)).toEqual([
    ["frost-2", "frost-1", "frost-3"],
    ["theft-1", "theft-2"],
    ["comet"],
    ["chess"],
  ]);
});

test("one story alone stays one, and two lone articles stay two", () => {
  expect(groupsOf(FROST)).toHaveLength(1);
  expect(groupsOf([CHESS, COMET])).toHaveLength(2);
});

test("a name in common does not make a story", () => {
  const inCity = (document) => ({
    ...document,
    text: `${document.text} ${"It was in Hong Kong. ".repeat(6)}`,
  });
  expect(groupsOf([inCity(CHESS), inCity(COMET)])).toHaveLength(2);
});

test("no documents, and documents with no content word, are no trouble", () => {
  expect(findStories([])).toEqual([]);
  const stories = findStories([
    { id: "a", text: "" },
    { id: "b", text: "It is so." },
  ]);
  expect(stories.map(({ headline }) => headline)).toEqual(["a", "It is so."]);
});

test("the headline is the title that tells the story, or else the opener with its cut shown", () => {
  const [frost, , comet] = findStories(MIXED);
  expect(frost.headline).toBe(FROST[0].title);
  expect(comet.headline).toBe(
    "Astronomers at the Skarn observatory have found a comet that may be visible to the naked eye next winter…",
  );
  expect(findStories([FROST[1], FROST[2]])[0].headline).toMatch(/Wendle Valley/);
});

test.each([
  [{ title: "Girl wins title - Averly Courier", source: "The Averly Courier" }, "Girl wins title"],
  [{ title: "Girl wins title | Courier", url: "https://www.courier.example/a" }, "Girl wins title"],
  [{ title: "Girl wins title - at last", source: "Averly Courier" }, "Girl wins title - at last"],
  [
    { title: "Averly Courier", source: "Averly Courier", text: "A girl has won the title." },
    "A girl has won the title",
  ],
])("a headline leaves out the outlet's name: %o", (fields, headline) => {
  expect(findStories([{ ...CHESS, ...fields }])[0].headline).toBe(headline);
});

test("wire copies count once, so they do not lift a story", () => {
  const copies = [1, 2, 3].map((n) => ({ id: `copy-${n}`, text: `${CHESS.text} Edition ${n}.` }));
  const [first, second] = findStories([CHESS, ...copies, ...THEFT]);
  expect(idsOf(first.sources)).toEqual(["theft-1", "theft-2"]);
  expect([second.documents.length, second.sources.length]).toEqual([4, 1]);
});

test("the same link counts once, unless its texts are unrelated", () => {
  const [story, other] = findStories([
    { ...THEFT[0], url: "https://www.news.example/crown/?utm_source=rss#top" },
    { ...THEFT[1], url: "http://news.example/crown" },
    { ...CHESS, url: "http://news.example/crown" },
  ]);
  expect([story.documents.length, story.sources.length]).toEqual([2, 1]);
  expect(idsOf(other.documents)).toEqual(["chess"]);
});

test("fresh coverage outranks a little more that is old, and other outlets outrank one outlet's", () => {
  const dated = (documents, date) => documents.map((document) => ({ ...document, date }));
  const [fresh, old] = findStories([...dated(FROST, "2024-04-01"), ...dated(THEFT, "2024-04-20")]);
  expect([fresh.date, old.date]).toEqual(["2024-04-20", "2024-04-01"]);
  const oneOutlet = FROST.slice(0, 2).map((document) => ({ ...document, source: "Herald" }));
  expect(groupsOf([...oneOutlet, ...THEFT])[0]).toEqual(["theft-1", "theft-2"]);
});

test("a story names the earlier articles that it continues", () => {
  const stories = findStories([THEFT[1], CHESS], { earlier: [FROST[0], THEFT[0]] });
  expect(stories.map(({ earlier }) => idsOf(earlier))).toEqual([["theft-1"], []]);
});

test("a sequel must share more than a place with what it follows", () => {
  const protests = {
    id: "a",
    title: "Hong Kong protests go on",
    text: "Police in Hong Kong fired tear gas at students who hold a Hong Kong campus.",
  };
  const listing = {
    id: "b",
    title: "Retailer lists in Hong Kong",
    text: "A retailer sold shares worth $9bn in Hong Kong, the largest Hong Kong listing of the year.",
  };
  expect(findStories([listing], { earlier: [protests] })[0].earlier).toEqual([]);
});

test("events years apart are not one story because they share a person", () => {
  const about = (date, deed) => ({
    id: date,
    date,
    title: `Marta Oyelaran ${deed}`,
    text: `Marta Oyelaran ${deed}, a spokesman for Oyelaran said.`,
  });
  expect(
    groupsOf([about("2015-03-01", "opens a hospital wing"), about("2019-06-01", "loses her libel case")]),
  ).toHaveLength(2);
});

test("a story that the reader follows outranks a new one with as much coverage", () => {
  const order = (earlier) =>
    findStories([THEFT[1], FROST[2]], { earlier }).map(({ documents }) => documents[0].id);
  expect(order([THEFT[0]])[0]).toBe("theft-2");
  expect(order([FROST[0], FROST[1]])[0]).toBe("frost-3");
});

test("with equal coverage, the graver story leads", () => {
  const match = { id: "match", text: "Fans cheered as the home team won the last game of the season." };
  const bomb = { id: "bomb", text: "A bomb killed at least 30 people at a market, police said." };
  expect(groupsOf([match, bomb])).toEqual([["bomb"], ["match"]]);
});

test.each([
  [["Courier", "The Courier", "courier"], [], 1],
  [["Averly World", "Averly Farming", "Post"], ["averly.example", "www.averly.example", "post.example"], 2],
  [["Courier", "Herald", "Post"], ["links.example", "links.example", "links.example"], 3],
  [[], ["courier.example", "courier.example", "post.example"], 2],
])("one outlet is one source: %j on %j", (names, hosts, count) => {
  const documents = FROST.map((one, at) => ({
    ...one,
    source: names[at],
    url: hosts[at] && `https://${hosts[at]}/${at}`,
  }));
  expect(findStories(documents)[0].sources).toHaveLength(count);
});

test("a headline tells what the summary tells, with no figure that the summary has replaced", () => {
  const summary = "An earthquake killed 40 people in Norland on Monday. Rescuers searched the rubble.";
  const titled = (...titles) => titles.map((title) => ({ id: title, title, text: "" }));
  const aside = "Tarnovia's premier sends condolences and offers blankets to Norland";
  const titles = titled(aside, "Earthquake kills 12 people in Norland", "Norland earthquake kills dozens");
  expect(headlineFor(summary, titles)).toBe("Norland earthquake kills dozens");
  expect(headlineFor(summary, titled(aside))).toBe("An earthquake killed 40 people in Norland on Monday");
});

test("a story with more articles than any one has neighbours stays whole", () => {
  const words = FROST.flatMap(({ text }) => text.split(" "));
  const many = Array.from({ length: 150 }, (_, n) => ({
    id: `${n}`,
    text: words.map((_, at) => words[(at * at * (n + 1) + at * 7 + n) % words.length]).join(" "),
  }));
  expect(groupsOf([...many, CHESS]).map(({ length }) => length)).toEqual([150, 1]);
});

test("a mixture is told from one story, and a few words prove nothing", () => {
  expect(isMixture(MIXED)).toBe(true);
  expect(isMixture([...FROST, ...FROST, ...FROST, CHESS])).toBe(false);
  expect(
    isMixture([
      { id: "a", text: "The bridge closed." },
      { id: "b", text: "A ferry will run." },
    ]),
  ).toBe(false);
});
