import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { placeAt } from "@mas/tree";
import { describe, expect, test } from "vitest";
import { readDocuments } from "../index.js";
import { readPaths } from "../node.js";
import { drawn, pdfFile, wrapped } from "../pdf.fixture.js";
import { COST, DOCK, documentOf, PIER } from "../read.fixture.js";
import { wordFile } from "../word.fixture.js";

/** Each paragraph with its place. */
function placed(document) {
  return [...document.text.matchAll(/.+/g)].map(({ 0: text, index }) => ({
    text,
    ...placeAt(document, index),
  }));
}
const placedIn = async (name, contents) => placed(await documentOf(name, contents));

describe("headings", () => {
  const styled = (style, text) =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const markdown = `# The pier\n\n${PIER}\n\n## Costs\n\n${COST}\n\n## Ferries\n\n${DOCK}`;
  const plain = markdown.replace(/#+ /g, "");
  test.each([
    ["a.md", markdown],
    ["a.txt", plain],
    ["a.json", JSON.stringify({ text: markdown })],
    [
      "a.html",
      `<article><h1>The pier</h1><p>${PIER}<h2>Costs<a href="#costs">¶</a></h2><p>${COST}<h2>Ferries<a href="#ferries">#</a></h2><p>${DOCK}`,
    ],
    [
      "a.docx",
      wordFile(
        markdown
          .split("\n\n")
          .map((text) =>
            styled(text[0] === "#" ? `Heading${text.indexOf(" ")}` : "Normal", text.replace(/#+ /, "")),
          )
          .join(""),
      ),
    ],
    [
      "a.pdf",
      pdfFile(
        plain
          .split("\n\n")
          .map((text, at) => drawn(wrapped(text), 50, 700 - 60 * at, at % 2 ? 10 : at ? 13 : 18))
          .join(""),
      ),
    ],
  ])("in %s", async (name, contents) => {
    const document = await documentOf(name, contents);
    expect(document.title).toBe("The pier");
    expect(placed(document).map(({ text, section }) => [section, text])).toEqual([
      [undefined, PIER],
      ["Costs", COST],
      ["Ferries", DOCK],
    ]);
  });

  test("nest, and one with no prose under it is not listed", async () => {
    const { headings } = await documentOf(
      "a.md",
      `# Pier\n\n## Code\n\n    run\n\n## Plan\n\n### Costs\n\n${COST}`,
    );
    expect(headings).toEqual([
      { start: 0, text: "Plan", level: 2 },
      { start: 0, text: "Costs", level: 3 },
    ]);
  });

  test("that are run into a paragraph leave it", async () => {
    expect(await placedIn("a.txt", `Abstract—${PIER} RESULTS: ${COST}\n\nIndex Terms—piers, rust.`)).toEqual([
      { section: "Abstract", text: PIER },
      { section: "RESULTS", text: COST },
    ]);
    const text = `${PIER} Results: it fell.`;
    expect((await documentOf("a.txt", text)).text).toBe(text);
  });

  test("are not made of one short line, or of a teaser", async () => {
    expect(await documentOf("a.txt", `${PIER}\n\nGetty Images\n\n${COST}`)).not.toHaveProperty("headings");
    const page = `<article><p>${PIER}<h3><a href="/other">Mayor resigns</a></h3><p>${COST}`;
    expect(await documentOf("a.html", page)).not.toHaveProperty("headings");
  });
});

describe("speakers and times", () => {
  const [ask, answer, close] = [
    "Who will tell the customers?",
    "I will tell them on Friday.",
    "Then we are done.",
  ];
  const cue = (at, text) => `00:12:${at}.000 --> 00:12:59.000\n${text}\n\n`;
  const timed = [
    { speaker: "Priya", seconds: 740, text: ask },
    { speaker: "Ana Ruiz", seconds: 750, text: answer },
    { speaker: "Priya", seconds: 755, text: close },
  ];
  test.each([
    [
      "voices.vtt",
      `WEBVTT\n\n${cue(20, `<v Priya>${ask}`)}${cue(30, "<v.loud Ana Ruiz>I will tell</v>")}${cue(32, "<v Ana Ruiz>them on Friday.")}${cue(35, `<v Priya>${close}`)}`,
    ],
    [
      "labels.srt",
      `1\n${cue(20, `Priya: ${ask}`)}2\n${cue(30, `Ana Ruiz: ${answer}`)}3\n${cue(35, `Priya: ${close}`)}`,
    ],
    ["stamps.txt", `[12:20] Priya: ${ask}\n[12:30] Ana\u00a0Ruiz: ${answer}\n[12:35] Priya: ${close}`],
    ["above.txt", `Priya  12:20\n${ask}\n\nAna Ruiz  12:30\n${answer}\n\nPriya  12:35\n${close}`],
    [
      "bold.md",
      `**Priya (12:20):** ${ask}\n\n**Ana Ruiz (12:30):** ${answer}\n\n**Priya (12:35):** ${close}`,
    ],
  ])("in %s", async (name, text) => expect(await placedIn(name, text)).toEqual(timed));

  test("in a record, without a corpus's marks", async () => {
    const text = `Priya: Who will tell the customers ?\n\nTom: {vocalsound}\n\nAna Ruiz (Sales): ${answer}\n\nPriya: {gap} ${close}`;
    expect(await placedIn("a.json", JSON.stringify({ text }))).toEqual(
      timed.map(({ seconds, ...rest }) => rest),
    );
  });

  test("a sentence has the time of the cue in which it starts, and an unnamed speaker gets no name", async () => {
    const text = `WEBVTT\n\n${cue(20, "<v Ana>It fell")}${cue(30, "last night. Nobody was")}${cue(40, "hurt.")}${cue(50, ">> Good.")}`;
    expect(await placedIn("a.vtt", text)).toEqual([
      { speaker: "Ana", seconds: 740, text: "It fell last night." },
      { speaker: "Ana", seconds: 750, text: "Nobody was hurt." },
      { seconds: 770, text: "Good." },
    ]);
  });

  test("labels that name no speaker stay", async () => {
    const text = ["Removed: the old flag.", "Fixed: a crash.", "Removed: the other flag."].join("\n\n");
    expect(await documentOf("a.txt", text)).toEqual({ id: "a.txt", text });
  });
});

describe("e-mail", () => {
  const header = (from, more = "") =>
    `From: ${from} <a@example.org>\nTo: team@example.org\nSubject: Re: The pier\nDate: Thu, 7 Mar 2024 23:30:00 -0500\n${more}\n`;
  const first = `${header("Raj Patel")}Hi all,\n\n${PIER}\n\nCheers,\nRaj\n-- \nHarbour office, 555-0100\n`;
  const quoted = wrapped(PIER)
    .map((line) => `> ${line}`)
    .join("\n");
  const reply = `${header('"Wu, Dana"')}${COST}\n\nDana\n\nOn Wed, 6 Mar 2024 at 10:02, Raj Patel <raj@example.org>\nwrote:\n${quoted}\n`;
  const own = { speaker: "Dana Wu", text: COST };
  const both = [own, { speaker: "Raj Patel", quoted: 1, text: PIER }];

  test.each([
    ["a.eml", reply],
    ["windows.eml", reply.replaceAll("\n", "\r\n")],
    ["mac.eml", reply.replaceAll("\n", "\r")],
    ["pasted.txt", reply],
    ["flat.json", JSON.stringify({ text: reply.replaceAll("\n", "   ") })],
    [
      "outlook.eml",
      `${header("Dana Wu")}${COST}\n\n-----Original Message-----\nFrom: Raj Patel [mailto:raj@example.org]\nSent: Wednesday\nTo: Dana\nSubject: The pier\n\n${PIER}`,
    ],
    [
      "html.eml",
      `${header("Dana Wu", "Content-Type: text/html\n")}<div>${COST}</div><div>On 6 Mar 2024, Raj Patel wrote:</div><blockquote>${PIER}</blockquote>`,
    ],
  ])("%s tells its own words from those that it quotes", async (name, text) => {
    const document = await documentOf(name, text);
    expect(document).toMatchObject({
      title: "The pier",
      author: "Dana Wu",
      time: "2024-03-07T23:30:00-05:00",
    });
    expect(placed(document)).toEqual(both);
  });

  test("a quotation goes where its message is there too, in an mbox or a folder", async () => {
    const mbox = [reply, first]
      .map((message) => `From a@example.org Thu Mar  7 10:00:00 2024\n${message}\n`)
      .join("");
    const folder = await mkdtemp(join(tmpdir(), "mas-"));
    await Promise.all([reply, first].map((message, at) => writeFile(join(folder, `${at}.eml`), message)));
    for (const documents of [
      await readDocuments({ name: "Inbox", bytes: Buffer.from(mbox) }),
      await readPaths([folder]),
    ])
      expect(documents.map(placed)).toEqual([[own], [{ speaker: "Raj Patel", text: PIER }]]);
  });

  test("each part has its own encoding, and an attachment is named", async () => {
    const parts = `--b\nContent-Type: text/plain; charset=windows-1252\n\n\x93${PIER}\x94\n--b\nContent-Type: application/pdf; name=plan.pdf\n\nx\n--b--`;
    const bytes = Buffer.from(header("Raj", "Content-Type: multipart/mixed; boundary=b\n") + parts, "latin1");
    const warnings = [];
    expect((await documentOf("a.eml", bytes, { onWarning: (line) => warnings.push(line) })).text).toBe(
      `“${PIER}”`,
    );
    expect(warnings).toEqual([expect.stringContaining("plan.pdf")]);
  });

  test.each(["Agreed.", "Who comes:\n\nAna\n\nTom", "----------\nSo we close it."])(
    "an ending that is no signature stays: %j",
    async (ending) => {
      const { text } = await documentOf("a.eml", `${header("Raj")}${PIER}\n\n${ending}`);
      expect(text.endsWith(ending.split("\n").at(-1))).toBe(true);
    },
  );
});

test("a PDF that is only a table is refused", async () => {
  const rows = Array.from({ length: 32 }, (_, at) => `Week ${at + 1} March ${at % 28}, 2024 Closed`);
  await expect(documentOf("a.pdf", pdfFile(drawn(rows)))).rejects.toThrow(/no prose/);
});

test("a README keeps the command under its installation heading, and no other code", async () => {
  const fenced = (code) => `\`\`\`sh\n${code}\n\`\`\``;
  const readme = `# Pier\n\n${PIER}\n\n## Install\n\n${fenced("# with npm\n$ npm i pier  ")}\n\n## Usage\n\n${fenced("pier --open")}`;
  expect((await documentOf("a.md", readme)).text).toBe(`${PIER}\n\n\`npm i pier\`.`);
});
