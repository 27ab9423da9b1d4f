import { readFileSync } from "node:fs";
import { briefingToHtml, briefingToMarkdown, briefingToText } from "@mas/report";
import { parseAtomFeed } from "feedsmith";
import { describe, expect, test } from "vitest";
import { summarize } from "../../summarize/src/node.js";
import { briefingToAtom } from "./atom.js";
import { brief, briefingToData, mergeMemories, parseMemory } from "./index.js";

const now = new Date("2024-03-12T07:00Z");
const FIRE = {
  id: "fire",
  url: "https://courier.example/fire",
  source: "Courier",
  title: "Fire at Dorne plant",
  date: "2024-03-11",
  text: "A fire at the Dorne chemical plant killed 12 workers on Monday. Police arrested the plant manager, Paul Verne. The water in Dorne is safe to drink, the health office said.",
};
const CHESS = {
  id: "chess",
  title: "Schoolgirl wins chess title",
  text: "A girl of 14 has won the national chess title in Averly.",
};
const QUAKE = {
  id: "quake",
  title: "Quake kills 300",
  date: "2024-03-12",
  text: "An earthquake killed at least 300 people in Norland, officials said.",
};
const edited = (from, to) => ({ ...FIRE, text: FIRE.text.replace(from, to) });
const idsOf = ({ stories }) => stories.map(({ documents }) => documents[0].id);
const everyFormat = (briefing) => [
  ...[briefingToText, briefingToMarkdown, briefingToHtml].map((write) => write(briefing)),
  briefingToAtom(briefing, "feed"),
  JSON.stringify(briefingToData(briefing)),
];

/** The briefing of the last day. The memory goes through JSON between the days. */
async function lastOf(days, options = {}) {
  let result = { memory: undefined };
  for (const documents of days) {
    const memory = result.memory && parseMemory(JSON.parse(JSON.stringify(result.memory)));
    result = await brief(documents, { summarize, now, memory, ...options });
  }
  return result.briefing;
}

describe("an edit under the same link", () => {
  test.each([
    ["correction", /$/, " Correction: Verne was questioned. He was not arrested.", "He was not arrested"],
    ["correction", /^/, "Editor's note: We wrongly named the manager.\n\n", "wrongly named"],
    ["correction", /$/, "\n\nCORRECTION\n\nThe plant makes paint.", "makes paint"],
    ["retraction", /.*/, "This article has been withdrawn.", "withdrawn"],
    ["edit", "is safe", "is unsafe", "Was “safe”, now “unsafe”"],
    ["edit", "12 workers", "40 workers", "Was “12”, now “40”"],
    ["edit", "is safe", "is not safe", "now “is not safe”"],
    ["edit", / Police.*Verne\./, "", "Removed: “Police arrested"],
  ])("leads as a %s: %s to %j", async (revision, from, to, told) => {
    const briefing = await lastOf([[FIRE], [QUAKE, edited(from, to)]], { top: 1 });
    expect(briefing.stories.map((story) => story.revision)).toEqual([revision, undefined]);
    expect(briefing.stories[0].summary?.text ?? "").not.toContain("Police arrested");
    expect(briefing.stories[1].summary).toBeDefined();
    for (const printed of everyFormat(briefing)) expect(printed.replace(/\s+/g, " ")).toContain(told);
  });

  test.each([
    [/$/, " This article was updated at noon."],
    [/^/, "Last updated: Monday, 11 March 2024, 14:02 GMT\n\n"],
    [/$/, "\n\nDownload our app for the latest news."],
    [/$/, "\n\n34 comments"],
    [/\. /g, ".\n\n"],
    [/, the health office said\./, "…"],
  ])("is no news: %s to %j", async (from, to) => {
    expect((await lastOf([[FIRE], [edited(from, to)]])).stories).toEqual([]);
  });

  test("is told once, and again if it is undone", async () => {
    const unsafe = edited("is safe", "is unsafe");
    expect((await lastOf([[FIRE], [unsafe], [unsafe]])).stories).toEqual([]);
    expect((await lastOf([[FIRE], [unsafe], [FIRE]])).stories[0].changes[0].text).toBe(
      "Was “unsafe”, now “safe”",
    );
  });

  test("is told for an article that was only listed, and whatever its date", async () => {
    const { memory } = await brief([FIRE], { now });
    const { briefing } = await brief([edited("12", "2")], { now, memory, since: "2024-03-12" });
    expect(briefing.stories[0].revision).toBe("edit");
  });

  test("that adds a sentence is an update with that sentence", async () => {
    const added = "His lawyer said he denies any blame.";
    const [story] = (await lastOf([[FIRE], [edited(/$/, ` ${added}`)]])).stories;
    expect([story.revision, story.isUpdate, story.summary.text]).toEqual([undefined, true, added]);
  });

  test("does not repeat the corrected claim in its headline", async () => {
    const title = "Paul Verne arrested";
    const corrected = { ...edited(/$/, " Correction: Verne was not arrested."), title };
    expect((await lastOf([[{ ...FIRE, title }], [corrected]])).stories[0].headline).toBe(
      "Courier corrects an article",
    );
  });
});

test("a correction under a link of its own leads", async () => {
  const text = "Paul Verne, the manager of the Dorne chemical plant, was not arrested after the fire.";
  const notice = { id: "notice", title: "Correction: Dorne plant fire", text };
  const [first] = (await lastOf([[FIRE], [QUAKE, notice]])).stories;
  expect([first.revision, first.summary.text]).toEqual(["correction", text]);
});

test.each([
  "Police withdrew their report that Paul Verne, the Dorne plant manager, was arrested. He was only questioned about the fire.",
  "The health office retracted its claim that the water in Dorne is safe to drink after the chemical plant fire.",
  "Police retracted their statement that they had arrested Paul Verne, the manager of the Dorne chemical plant.",
])("a claim that a later article withdraws leads, and is not told again: %s", async (text) => {
  const { stories } = await lastOf([
    [FIRE],
    [QUAKE, { id: "post", source: "Post", date: "2024-03-12", text }],
  ]);
  expect([stories[0].revision, stories[0].summary.text]).toEqual(["retraction", text]);
});

test.each([
  "Monday's fire at the Dorne chemical plant killed 40 workers, officials said.",
  "The death toll from the Dorne chemical plant fire has risen to 40, officials said.",
  "The death toll from the Dorne chemical plant fire rose to 40 on Tuesday.",
  "The number of dead in the Dorne chemical plant fire climbed to 40.",
  "Forty people are now known to have died in the fire at the Dorne chemical plant.",
  "At least 40 workers were killed in the fire at the Dorne chemical plant, officials said on Tuesday.",
])("an update gives the figure that it replaces, with both sources: %s", async (text) => {
  const briefing = await lastOf([[FIRE], [{ id: "post", source: "Post", date: "2024-03-12", text }]]);
  expect(briefingToText(briefing, { width: 200 })).toMatch(
    /dead: 12, now (?:40|Forty|At least 40) \(Courier, 11 March 2024; now Post, 12 March 2024\)/,
  );
});

test("a warning is news when its outlet gives it again days later", async () => {
  const warning = (date, source = "Weather Office") => [
    { id: "w", date, source, text: "A flood warning is in force for Skarn today." },
  ];
  expect(idsOf(await lastOf([warning("2024-03-01"), warning("2024-03-04")]))).toEqual(["w"]);
  expect(idsOf(await lastOf([warning("2024-03-01"), warning("2024-03-04"), warning("2024-03-04")]))).toEqual(
    [],
  );
  expect(idsOf(await lastOf([warning("2024-03-01"), warning("2024-03-04", "Post")]))).toEqual([]);
});

test("yesterday's leftovers come after today's news", async () => {
  const { memory } = await brief([FIRE, QUAKE], { now });
  expect(idsOf((await brief([FIRE, QUAKE, CHESS], { now, memory, summarize })).briefing)[0]).toBe("chess");
});

test("a date in the future neither dates nor leads the briefing", async () => {
  const briefing = await lastOf([[{ ...CHESS, date: "2042-03-11" }, FIRE]]);
  expect([briefing.date, idsOf(briefing)]).toEqual(["2024-03-11", ["fire", "chess"]]);
  expect(briefing.notes).toEqual(["Taken as undated: 1 article dated in the future."]);
});

test("muting hides what is about a whole word or phrase, and counts it", async () => {
  const mention = {
    ...QUAKE,
    text: `${QUAKE.text} ${"Rescuers dug on. ".repeat(30)}A chess match was put off.`,
  };
  const { briefing } = await brief([FIRE, CHESS, mention], { mute: ["CHESS", "paul  vèrne", "quak", "c++"] });
  expect([idsOf(briefing), briefing.notes]).toEqual([["quake"], ["Left out: 2 articles that you muted."]]);
  await expect(brief([], { mute: [" "] })).rejects.toMatchObject({ code: "usage" });
});

test("each section has its stories, and every format names a feed that failed", async () => {
  const documents = [{ ...FIRE, section: "Home" }, { ...QUAKE, section: "World" }, CHESS];
  const briefing = await lastOf([documents], { failures: [{ input: "Herald", message: "it timed out" }] });
  expect(briefingToMarkdown(briefing).match(/^#{2,3} .*/gm)).toEqual([
    "## World",
    "### Quake kills 300",
    "## Home",
    "### Fire at Dorne plant",
    "## Other news",
    "### Schoolgirl wins chess title",
  ]);
  for (const printed of everyFormat(briefing)) expect(printed).toMatch(/Herald.*it timed out/);
});

describe("a feed", () => {
  const entriesOf = (briefing) =>
    parseAtomFeed(briefingToAtom(briefing, "feed")).entries.map(({ id, updated }) => ({ id, updated }));

  test("keeps its entries when nothing is new, and gives a correction its own", async () => {
    const first = entriesOf(await lastOf([[FIRE, CHESS]]));
    expect(
      entriesOf(
        await lastOf([
          [FIRE, CHESS],
          [FIRE, CHESS],
        ]),
      ),
    ).toEqual(first);
    const [correction, ...rest] = entriesOf(await lastOf([[FIRE, CHESS], [edited("12", "2")]]));
    expect([rest, first.some(({ id }) => id === correction.id)]).toEqual([first, false]);
  });

  test("without a memory has the same ids and dates on another day, though an article was edited", async () => {
    const later = await brief([edited("12", "2"), CHESS], { now: new Date("2024-03-20") });
    expect(entriesOf(later.briefing)).toEqual(entriesOf((await brief([FIRE, CHESS], { now })).briefing));
  });
});

test("the merged memory of two runs holds what each told", async () => {
  const one = await brief([FIRE], { now, summarize });
  const other = await brief([FIRE, CHESS], { now });
  const memory = mergeMemories(one.memory, other.memory, now);
  expect(memory.articles.map(({ told, listed }) => [told?.id, listed?.id])).toEqual([
    ["fire", undefined],
    [undefined, "chess"],
  ]);
});

test("a memory from the first release opens whole, and its articles can be corrected", async () => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/memory-format-1.json", import.meta.url), "utf8"));
  const options = { memory: parseMemory(stored), now: new Date(stored.articles[0].seen) };
  expect((await brief([], options)).memory.articles).toEqual(stored.articles);
  expect((await brief([FIRE, CHESS], options)).briefing.stories).toEqual([]);
  expect((await brief([edited("12", "2")], options)).briefing.stories[0].revision).toBe("edit");
});
