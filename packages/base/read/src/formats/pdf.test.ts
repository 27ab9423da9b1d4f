import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { drawn, pdfFile, wrapped } from "../pdf.fixture.js";
import { COST, DOCK, documentOf, PIER } from "../read.fixture.js";

const STORY = `${PIER} ${COST} ${DOCK}`;
const LINES = wrapped(STORY);
const [LEFT, RIGHT] = [LINES.slice(0, 4), LINES.slice(4)];
const read = (...pages) => documentOf("a.pdf", pdfFile(...pages));
const utf16 = (line) =>
  [...line].map((letter) => letter.charCodeAt(0).toString(16).padStart(4, "0")).join("");

test.each([
  ["bold that is drawn twice", [drawn(LINES) + drawn(LINES, 50.3)]],
  ["the right column drawn first", [drawn(RIGHT, 300) + drawn(LEFT)]],
  [
    "columns drawn row by row",
    [
      LEFT.map(
        (line, at) => drawn(line, 50, 700 - 12 * at) + drawn(RIGHT[at] ?? "", 300, 700 - 12 * at),
      ).join(""),
    ],
  ],
  [
    "lines drawn from the bottom",
    [
      LINES.map((line, at) => drawn(line, 50, 700 - 12 * at))
        .reverse()
        .join(""),
    ],
  ],
  [
    "a caption inside a sentence",
    [
      drawn(LEFT),
      drawn(["Table 1: Legs by section. The north", "section is the worst."], 50, 780) + drawn(RIGHT),
    ],
  ],
  ["a page turned on its side", [`0 1 -1 0 842 0 cm ${drawn(LINES)}`]],
  ["a page upside down", [`-1 0 0 -1 842 842 cm ${drawn(LINES)}`]],
  ["a watermark", [`${drawn(LINES)} 0.7 0.7 -0.7 0.7 300 0 cm ${drawn("DRAFT", 100, 300, 60)}`]],
  [
    "a predefined Unicode CMap",
    [drawn(LINES, 50, 700, 10, "Unicode").replace(/\((.*)\)/g, (_, line) => `<${utf16(line)}>`)],
  ],
  ["a predefined Shift JIS CMap", [drawn(LINES, 50, 700, 10, "ShiftJis")]],
  [
    "a run-in heading",
    [
      drawn("Background", 50, 700, 10, "Bold") +
        drawn(LINES[0], 115) +
        drawn(wrapped(STORY.slice(LINES[0].length), 60), 50, 688),
    ],
  ],
  ["everything marked as an artifact", [`/Artifact BMC ${drawn(LINES)} EMC`]],
])("the story comes whole from %s", async (_, pages) => {
  expect((await read(...pages)).text.replaceAll("\n\n", " ")).toBe(STORY);
});

test("words that are drawn twice, or set tight in two fonts, come once and apart", async () => {
  const twice =
    "BT /Plain 10 Tf 50 700 Td [(The) 1700 (The) -278 (pier) 1640 (pier) -278 (is closed.)] TJ ET";
  expect((await read(twice)).text).toBe("The pier is closed.");
  const tight =
    "BT /Plain 10 Tf 50 700 Td [(The) -150] TJ /Bold 10 Tf [(pier) -150] TJ /Plain 10 Tf (is closed.) Tj ET";
  expect((await read(tight)).text).toBe("The pier is closed.");
});

test("a caption with no label comes after the sentence that it stood in", async () => {
  const { text } = await read(
    drawn(LINES.slice(0, 2)),
    drawn("The pier at low tide.", 50, 780) + drawn(LINES.slice(2)),
  );
  expect(text).toContain(PIER);
  expect(text).toContain("The pier at low tide.");
});

test("a caption at the foot of a column does not take the next paragraph with it", async () => {
  const caption = drawn(
    wrapped("Figure 1: The pier at low tide, as it was seen from the lighthouse on Monday morning."),
    50,
    600,
  );
  const { text } = await read(drawn(wrapped(PIER)) + caption + drawn(wrapped(COST), 300));
  expect(text).toBe(`${PIER}\n\n${COST}`);
});

test("a heading in small capitals does not take its line with it", async () => {
  const contact =
    drawn("FOR MORE DETAILS PLEASE CONTACT:", 50, 500, 8, "Bold") +
    drawn("Ines", 212, 500) +
    drawn("Talbury, who chairs the board.", 50, 488);
  expect((await read(drawn(LINES) + contact)).text).toContain("Ines Talbury, who");
});

test("a long paragraph in small type is kept, and a footnote is not", async () => {
  const { text } = await read(
    drawn(wrapped(STORY), 50, 800, 8) +
      drawn([...LINES, ...LINES], 50, 600) +
      drawn("1 See the survey.", 50, 50, 8),
  );
  expect([text.split(PIER).length - 1, text.includes("survey")]).toEqual([3, false]);
});

test("a missing picture gets a warning, and the text is read", async () => {
  const warnings = [];
  const { text } = await documentOf("a.pdf", pdfFile(`/Missing Do ${drawn(LINES)}`), {
    onWarning: (line) => warnings.push(line),
  });
  expect([text, warnings]).toEqual([STORY, [expect.stringContaining("page 1")]]);
});

test("neither a masthead nor a page number is the title", async () => {
  const headline = drawn("Old pier to close after rust is found", 50, 730, 16);
  const masthead =
    drawn("The Tidings", 50, 800, 30) + drawn("Vol. 3, No. 12", 50, 780) + drawn("March 9, 2024", 50, 760);
  const title = "Old pier to close after rust is found";
  expect(await read(masthead + headline + drawn(LINES))).toMatchObject({
    title,
    date: "2024-03-09",
    text: STORY,
  });
  expect(await read(drawn("20417", 50, 800, 30) + headline + drawn(LINES))).toMatchObject({
    title,
    text: STORY,
  });
});

test("each page starts at its first word, and an empty one where the next does", async () => {
  const { text, pageStarts } = await read(drawn(LEFT), "", drawn(RIGHT), "");
  expect(pageStarts).toEqual([0, text.indexOf(RIGHT[0]), text.indexOf(RIGHT[0]), text.length]);
});

test("a printed web page keeps the address in its footer", async () => {
  const printed = readFileSync(new URL("../fixtures/article/chromium.pdf", import.meta.url));
  expect((await documentOf("a.pdf", printed)).url).toBe("http://127.0.0.1:8317/source.html");
});

test.each([
  [
    "a stop",
    "(It was closed.) Tj /Bold 10 Tf (Engineers came to see it.) Tj",
    "It was closed. Engineers came to see it.",
  ],
  ["a capital", "(It was closed by) Tj /Bold 10 Tf (Ann Lee.) Tj", "It was closed by Ann Lee."],
  ["a narrow space", "(It was closed) Tj /Bold 10 Tf [-70 (for good.)] TJ", "It was closed for good."],
  ["an overrun", "(It was closed) Tj [400 (for good.)] TJ", "It was closed for good."],
  ["nothing, inside a word", "(It was clo) Tj /Bold 10 Tf (sed for good.) Tj", "It was closed for good."],
])("where two runs of type touch, words are told by %s", async (_, commands, text) =>
  expect((await read(`BT /Plain 10 Tf 50 700 Td ${commands} ET`)).text).toBe(text),
);
