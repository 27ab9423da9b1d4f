import { expect, test } from "vitest";
import { citationsOf, methodOf, remarksOn, toExplanation, toHtml, toMarkdown, toText } from "./index.js";
import { story, summary } from "./summary.fixture.js";

const views = [toMarkdown, toHtml, (shown) => toExplanation(shown, { width: 200 })];
const withUrl = (url) => ({ ...summary, documents: [{ ...summary.documents[0], url }] });
const remarksWith = (evidence) =>
  remarksOn({ ...story.sentences[1], ...evidence }, story).map(({ text }) => text);

test("documents are numbered once, the sentences' own first", () => {
  expect([...citationsOf(story).values()].map(({ number, id }) => `${number} ${id}`)).toEqual([
    "1 latest",
    "2 inquiry.pdf",
    "3 second",
    "4 first",
    "5 hospital",
    "6 echo",
  ]);
  const cited = "The fire killed 97 people. [1] A power line fell. [2, p. 2]\n\nSchools reopen in May. [1]\n";
  expect(toMarkdown(story)).toContain(cited);
  expect(toExplanation(story)).toContain(cited);
  const copied = toHtml(story)
    .replaceAll("\n", " ")
    .replace(/ <\/p>/g, "\n")
    .replace('<p dir="auto"><a id="sentence-3', "\n$&");
  expect(copied.replace(/<.*?>/g, "")).toContain(cited);
});

test("plain text keeps its paragraphs", () => {
  expect(toText(story)).toBe("The fire killed 97 people. A power line fell.\n\nSchools reopen in May.\n");
});

test.each(views)("view %# tells who else says so and who differs, and quotes the rival", (show) => {
  const shown = show(story);
  for (const words of [
    "2 of 6 sources",
    "the hospital says 99",
    "earlier reports: 36, 115",
    "counted 99 dead",
  ])
    expect(shown).toContain(words);
  expect(show(summary)).not.toMatch(/Who says so|told by/);
});

test("a count of sources cites the sentence's own among them", () => {
  expect(toMarkdown(story)).toContain("2 of 6 sources [1, 6]");
  expect(toExplanation(story)).toContain("2 of 6 sources [1, 6]");
});

test("a remark claims no more than its evidence holds", () => {
  const passage = { document: "echo", start: 0, end: 5 };
  expect(remarksWith({ support: [], sourceCount: { telling: 1, total: 1 } })).toEqual([]);
  expect(remarksWith({ support: [passage, passage] })).toEqual(["also in 1 other document"]);
  expect(remarksWith({ conflicts: [passage, { ...passage, superseded: true }] })).toEqual([
    "another report says otherwise",
    "an earlier report said otherwise",
  ]);
  expect(remarksWith({ conflicts: [{ ...passage, value: "9", speaker: "officials" }] })).toEqual([
    "officials said 9",
  ]);
});

test("two figures of one sentence keep two histories", () => {
  const earlier = (value, against) => ({
    document: "echo",
    start: 0,
    end: 5,
    superseded: true,
    value,
    against,
  });
  expect(
    remarksWith({ conflicts: [earlier("Eight", "16"), earlier("30", "15"), earlier("nine", "16")] }),
  ).toEqual(["on “16”, earlier reports: eight, nine", "on “15”, an earlier report: 30"]);
  expect(remarksWith({ conflicts: [earlier("US$4")] })).toEqual(["an earlier report: US$4"]);
});

test("a citation can be forwarded", () => {
  expect(toMarkdown(story)).toContain(
    "1. Island Post, Toll falls, 2023-09-15, <https://post.example/toll?a=1&b=(2)>",
  );
  expect(toHtml(story)).toContain('href="https://post.example/toll?a=1&amp;b=(2)"');
  expect(toExplanation(story)).toContain("[1] Island Post, Toll falls, 2023-09-15 https://post.example/toll");
});

test.each(views)("view %# links only to http and https, and forwards no password", (show) => {
  for (const url of ["javascript:alert(1)", "file:///notes.txt", "no address"])
    expect(show(withUrl(url))).toBe(show(summary));
  expect(show(withUrl("https://ann:secret@news.example/a"))).toContain("https://news.example/a");
});

test.each(views)("view %# says above the sentences that there is no answer, or no news", (show) => {
  expect(show({ ...summary, answered: false })).toMatch(/do not answer the question.*The Halden dam burst/s);
  expect(show({ ...summary, anythingNew: false })).toMatch(/Nothing is new.*The Halden dam burst/s);
  expect(show({ ...summary, answered: true, anythingNew: true })).toBe(show(summary));
  expect(show({ ...summary, answered: false, sentences: [], documents: [] })).not.toMatch(/closest|Sources/);
});

test("the proof names its shortlist, claims no truth, and is folded away on the page", () => {
  expect(methodOf(summary)).toBe(
    "Method default chose 12 words from a shortlist of 80 of the 1,200 sentences. No other choice from that " +
      "shortlist scores higher. The score does not say whether the sources are right.",
  );
  expect(methodOf({ ...summary, status: "feasible", gap: 0.0123 })).toContain(
    "not proved the best, but is within 1.3%",
  );
  expect(toHtml(summary).replace(/<details.*?<\/details>/gs, "")).not.toMatch(
    /shortlist|Main concepts|bigrams/,
  );
});

test("one day's earlier values lead to the figure, unless their times say otherwise", () => {
  const historyOf = (values: string[], against: string, hasTimes = false) => {
    const documents = values.map((_, at) => {
      return {
        id: `${at}`,
        text: "",
        date: "2021-02-08",
        time: hasTimes ? `2021-02-08T0${at}:00Z` : undefined,
      };
    });
    const conflicts = values.map((value, at) => {
      return { document: `${at}`, start: 0, end: 0, superseded: true as const, value, against };
    });
    const { quotes } = remarksOn({ ...story.sentences[1], conflicts }, { ...story, documents }).at(-1);
    return quotes.map(({ value }) => value);
  };
  expect(historyOf(["1,200", "at least 19", "Nine", "four"], "1,300")).toEqual([
    "four",
    "Nine",
    "at least 19",
    "1,200",
  ]);
  expect(historyOf(["40", "90"], "12")).toEqual(["90", "40"]);
  expect(historyOf(["19", "12"], "31", true)).toEqual(["19", "12"]);
});

test("a report follows a timeline that it is given", () => {
  const timeline = [
    { label: "2020-01-01", sentences: [2] },
    { label: "Undated", sentences: [0, 1] },
  ];
  for (const write of [toMarkdown, toHtml])
    expect(write(story, timeline).replace(/<.*?>/g, "")).toMatch(/2020-01-01: Schools.*Undated: The fire/s);
});

test("a passage with two figures gives each history its own value", () => {
  const passage = { document: "echo", start: 0, end: 5, superseded: true as const };
  const conflicts = [
    { ...passage, value: "12", against: "31" },
    { ...passage, value: "40", against: "75" },
  ];
  const histories = remarksOn({ ...story.sentences[1], conflicts }, story).slice(-2);
  expect(histories.map(({ quotes }) => quotes[0].value)).toEqual(["12", "40"]);
});

test("finding no support says nothing, and a withdrawal says what it takes back", () => {
  const [sentence] = story.sentences;
  const alone = { ...sentence, support: [], conflicts: [], sourceCount: { telling: 1, total: 9 } };
  expect(remarksOn(alone, story)).toEqual([]);
  const conflicts = [{ ...sentence.source, superseded: true, withdrawn: true }];
  expect(remarksOn({ ...alone, conflicts }, story)).toMatchObject([
    { text: "takes back 1 earlier statement" },
  ]);
});
