import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardText } from "./awkward-text.fixture.js";
import { sentencesFromTokens, splitSentences } from "./sentences.js";

const split = (text) => splitSentences([{ id: "a", text }]);

describe("splitSentences", () => {
  // Each "|" is a space in the text, and the end of a sentence.
  it.each([
    "Dr. J. R. Okafor of the U.S. Navy met Sen. Lee at 9 a.m. Monday.|He left.",
    "She flew to Washington, D.C.|The trip cost $3.5 million.",
    "She lives in the U.S.|Last year she moved.",
    "The crash was in Springfield, Ill.|Firemen came at 6 p.m.|Roads reopened.",
    "She had worked at Acme Inc.|Shares rose when Acme Corp. Chairman Ann Lee left.",
    "It rained for most of Jan.|Floods came on Feb. 3.",
    "They gave him vitamin C.|Doctors praised John C. Smith.",
    "The ID.3 is late.|BA.2 spreads faster than B.1.1.7 did.",
    "No. 5 lost on Mt. Hood.|The E. coli test failed.",
    "See https://example.org/a.b?x=1.|Write to a.b@example.org.|Version 2.0.1 is out.",
    `"It's over," she said.|"We lost."|Nobody moved.`,
    "“Why?” Ann Lee asked.|‘Go home.’|They did.",
    "``We can't,'' he said.|``Not now.''|Then he left.",
    "He waited... and waited.|Well…|It ended.|He paused . . . then spoke.",
    "He left (at last. Really) by train.|(She stayed.)|It rained.",
    "Officials agreed.[1]|Others did not.[2][3]|It ended.¹|Then it began.",
    "Yahoo! Inc. grew.|iPhone sales fell!|Why?",
    "The mayor met with Calif. Gov. Ann Lee.|They flew to Fresno, Calif.|Gov. Lee spoke.",
    "PRICES ROSE.|MR. SMITH LEFT.",
    "it rained.|we left.",
    "Write to Ines.Talbury@Example.org or A.B@mail.port.GOV.uk.|Then wait.",
    "There are three steps: 1. Close the pier.|2. Move the ferry.|3. Mend the legs.",
    "They agreed.|1. Close the pier.|The score was 2.|They left at 3.|It rained.",
    "He said: »We will rebuild.«|Then he left.|»Why?« Ann Lee asked.",
    "It is „over.“|Then he left.|« We lost. »|Nobody moved.",
    "Use the .NET runtime.|.gitignore lists the rest.|./configure finds it.",
  ])("%s", (marked) => {
    expect(split(marked.replaceAll("|", " ")).map(({ text }) => text)).toEqual(marked.split("|"));
  });

  it.each([
    "Council approves plan|The council voted on Tuesday to approve the plan.",
    "# Results|Prices rose.",
    "The plan has three parts:|1. A new bridge|2. Lower fares|- more buses|• fewer cars",
    "The ferry was delayed on Monday by a storm, said\nCaptain Ann Lee, who has sailed it since the age of\n21.",
    "Roads shut in the north|Schools stay closed|Power is back",
  ])("takes a line break for an end only after a heading or a list item: %j", (marked) => {
    for (const lineBreak of ["\n", "\r\n"]) {
      const expected = marked.replaceAll("\n", lineBreak).split("|");
      expect(split(expected.join(lineBreak)).map(({ text }) => text)).toEqual(expected);
    }
  });

  it("cuts text that has no punctuation at its lines", () => {
    const lines = new Array(5).fill("a cargo ship lost power and struck the bridge before dawn on the");
    expect(split(lines.join("\n")).map(({ text }) => text)).toEqual(lines);
  });

  it("ends a sentence and a paragraph at a blank line, and numbers the sentences", () => {
    const sentences = splitSentences([
      { id: "a", text: "It rained on\r\n \r\nthe town. We left." },
      { id: "empty", text: " \n" },
      { id: "b", text: "So it goes." },
    ]);
    expect(sentences.map(({ id, document, index, paragraph }) => [id, document, index, paragraph])).toEqual([
      [0, "a", 0, 0],
      [1, "a", 1, 1],
      [2, "a", 2, 1],
      [3, "b", 0, 0],
    ]);
  });

  it("keeps every character but whitespace, at its own offset, in any text", () => {
    fc.assert(
      fc.property(awkwardText, (text) => {
        const sentences = split(text);
        const tokens = sentences.flatMap((sentence) => sentence.tokens);
        expect(tokens.map((token) => token.text).join("")).toBe(text.replace(/\s/g, ""));
        for (const part of [...sentences, ...tokens])
          expect(text.slice(part.start, part.end)).toBe(part.text);
        expect(tokens.filter((token) => token.text === "")).toEqual([]);
        expect(sentences.filter((sentence) => /\n\s*\n/.test(sentence.text))).toEqual([]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  // Quadratic work would take hours at this length.
  it.each(["on and ", "a", "( ", ". ", '" ', "Mr. ", "a-", "A.", " \t"])(
    "gets through a long line of %j",
    (unit) => {
      const text = `x${unit.repeat(300_000 / unit.length)}y`;
      expect(split(text).at(-1).end).toBe(text.length);
    },
    30_000,
  );
});

describe("sentencesFromTokens", () => {
  it("keeps the tokens as they are, and passes over empty lines", () => {
    const [first, second] = sentencesFromTokens([["-LRB-", "1\\/2"], [], ["do n't\r"]]);
    expect(first.text).toBe("-LRB- 1\\/2");
    expect(second).toMatchObject({
      id: 1,
      tokens: [
        { text: "do", start: 11 },
        { text: "n't", end: 17 },
      ],
    });
  });
});
