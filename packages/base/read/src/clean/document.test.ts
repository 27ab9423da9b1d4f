import { describe, expect, test } from "vitest";
import { articlesOf, COST, DOCK, documentOf, PIER, paragraphsOf } from "../read.fixture.js";

const between = (paragraph) => paragraphsOf("a.txt", `${PIER}\n\n${paragraph}\n\n${COST}`);

test.each([
  "Compiled by the health ministry, the report finds that 400 people died.",
  "Reporting by the Averly Courier showed that the minister knew.",
  "Writing by hand improves memory.",
  "Video by a passer-by shows ambulances queuing.",
  "Edited by Ann Lee, the book sold well.",
  "Distributed by Acme, the drug reached 40 countries.",
  "Three factors contributed to this report being late, and the minister has resigned.",
  "The post by the mayor first appeared on Facebook.",
  "Ann Lee writes about the war in her new book.",
  "The island can be reached by ferry at 9.",
  "Sign up for the army, he told them.",
  "We use cookies made by a local baker, the café said.",
  "“It is easy. Click here and it is done,” she said.",
  "By March, Acme Corp — the firm that built it — had gone.",
  "This report was first published in 1990, and nobody read it.",
  "Write to ines@example.org before Friday if you need a stall.",
  "Source: the minister, who has denied it all along, met the builders twice in June, the diary shows.",
])("an ordinary paragraph is kept: %s", async (text) =>
  expect(await between(text)).toEqual([PIER, text, COST]),
);

test.each([
  "(Reporting by Ann Lee in Oslo; editing by Bo Chan)",
  "Additional reporting by Ann Lee and Bo van Chan.",
  "Photo by Ann Lee/Tidings",
  "Ann Lee in Oslo contributed to this report.",
  "Ann Lee can be reached at ann@example.org. Follow her on Twitter.",
  "Editor's note: This story was updated on Monday.",
  "Copyright 2024 Tidings. All rights reserved.",
  "This article is republished from Tidings under a Creative Commons licence. Read the original article.",
  "This story originally appeared in Tidings.",
  "Reprinted with permission from Tidings.",
  "This copy is for your personal, non-commercial use only. To order reprints, visit our site.",
  "Sign up for our newsletter. It is in your inbox by six.",
])("a note is left out: %s", async (text) => expect(await between(text)).toEqual([PIER, COST]));

test.each([
  `Editor’s note: This story was updated on Monday. ${DOCK}`,
  `(Editor's note: This story was updated.) ${DOCK}`,
  `Editor's note: ${DOCK}`,
  `${DOCK} Ann Lee contributed to this report.`,
  `${DOCK} © 2024 Tidings. All rights reserved.`,
])("a note takes no story with it: %s", async (text) =>
  expect(await between(text)).toEqual([PIER, DOCK, COST]),
);

test.each([
  ["1\t", "7\t"],
  ["1 ", "2 "],
  ["2.9 ", "3.1 "],
  ["(a) ", "(b) "],
  ["101. ", "102. "],
])("typed numbers such as %j go", async (first, second) => {
  expect(await paragraphsOf("a.txt", `${first}${PIER}\n\n${second}${COST}`)).toEqual([PIER, COST]);
});

test("a figure that opens a sentence stays", async () => {
  const texts = ["12 Britons were aboard.", "3 Americans died.", "4 ships sank."];
  expect(await paragraphsOf("a.txt", texts.join("\n\n"))).toEqual(texts);
});

describe("transcripts", () => {
  const [start, end] = PIER.split(/ (?=after)/);
  test.each([
    [
      "a.srt",
      `1\n00:00:01,000 --> 00:00:04,000\n<i>${start}</i>\n\n2\n00:00:04,000 --> 00:00:08,000\n${end}\n\n3\n00:00:09,000 --> 00:00:12,000\n[Music]\n${COST}`,
    ],
    [
      "a.txt",
      `WEBVTT\n\nNOTE by hand\n\none\n00:01.000 --> 00:04.000 align:start\n<v Ann>${start}\n\n00:04.000 --> 00:08.000\n${start}\n${end}\n\n00:09.000 --> 00:12.000\n${COST}`,
    ],
    ["b.txt", `[00:01] ${PIER}\n\n[00:09] ${COST}`],
    ["c.txt", `0:01\n${start}\n0:04\n${end}\n\n0:09\n${COST}`],
  ])("lose their timestamps: %s", async (name, text) =>
    expect(await paragraphsOf(name, text)).toEqual([PIER, COST]),
  );

  test.each([
    `Ann Lee\n\n${PIER}\n\nBo Chan\n\n${COST}\n\nAnn Lee\n\n${DOCK}`,
    `Speaker 1\n\n${PIER}`,
    `Ann Lee 00:01\n\n${PIER}`,
    `ANN LEE: Good morning to you all\n\nBO CHAN: ${PIER}\n\nANN LEE: ${COST}`,
  ])("take no speaker for the title: %j", async (text) =>
    expect(await documentOf("a.txt", text)).not.toHaveProperty("title"),
  );

  const lines = [PIER, COST, DOCK].map((line) => line.toLowerCase().replace(/[.,]/g, ""));
  test("with no punctuation are cut at their lines", async () => {
    expect(await paragraphsOf("a.txt", lines.join("\n"))).toEqual(lines);
  });

  test("with no punctuation and no lines get a warning", async () => {
    const warnings = [];
    await documentOf("a.txt", `${lines.join(" ")} `.repeat(4), { onWarning: (line) => warnings.push(line) });
    expect(warnings).toEqual([expect.stringMatching(/a\.txt.*no full stop/)]);
  });
});

test("what was left out is told, in order", async () => {
  const text = `Pier to close\n\nBy Ann Lee\n\nOXLEY (AP) — ${PIER}\n\nThe cost\n\n${COST} Bo Chan contributed to this report.`;
  const [{ leftOut }] = await articlesOf("a.txt", text);
  expect(leftOut).toEqual(["By Ann Lee", "OXLEY (AP) —", "The cost", "Bo Chan contributed to this report."]);
});
