import { readdirSync, readFileSync } from "node:fs";
import { MasError } from "@mas/tree";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDocuments } from "./index.js";
import { wordFile } from "./word.fixture.js";

const FIXTURES = new URL("fixtures/", import.meta.url);
const fixture = (name) => new Uint8Array(readFileSync(new URL(name, FIXTURES)));
const read = (name, contents, options) =>
  readDocuments({ name, bytes: typeof contents === "string" ? Buffer.from(contents) : contents }, options);

const FERRY = "The ferry that serves the island has been in the yard since March.";
const FARES = "The council said that fares will not rise this year.";

describe("one article, as real programs save it", () => {
  const expected = Buffer.from(fixture("article/expected.txt")).toString().trim();
  const names = readdirSync(new URL("article", FIXTURES)).filter((name) => !name.endsWith(".fodt"));
  test.each(names)("%s", async (name) => {
    const [{ text }] = await read(name, fixture(`article/${name}`));
    expect(text).toBe(expected);
  });
});

describe("plain text", () => {
  test.each([
    ["a dateline", `OXLEY, Norland (NW) -- ${FERRY}`],
    ["a dateline with a bare hyphen", `OXLEY-${FERRY}`],
    ["a terminal's colour codes", `\x1b[1;32m${FERRY}\x1b[0m`],
    ["a byline", `By Ada Lund\n\n${FERRY}`],
    ["a byte order mark and CRLF", `\ufeff${FERRY}\r\n\r\n`],
    ["hard-wrapped lines", FERRY.replace("has been ", "has been\n")],
  ])("loses %s", async (_, text) => expect((await read("a.txt", text))[0].text).toBe(FERRY));

  test.each([
    ["utf-16le", Buffer.from(`“${FERRY}”`, "utf16le")],
    ["windows-1252", Buffer.from(`\x93${FERRY}\x94`, "latin1")],
  ])("in %s needs --encoding", async (encoding, bytes) => {
    await expect(read("a.txt", bytes)).rejects.toThrow(/a\.txt.*--encoding/);
    expect((await read("a.txt", bytes, { encoding }))[0].text).toBe(`“${FERRY}”`);
  });
});

describe("records give their text, title and date", () => {
  const record = { title: "No ferry", date: "2021-03-18", text: FERRY };
  test.each([
    ["a.json", JSON.stringify({ articles: [record] })],
    [
      "a.jsonl",
      `\n${JSON.stringify({ Headline: "No ferry", published_at: "2021-03-18T09:00:00Z", BODY: FERRY })}\r\n`,
    ],
    ["a.csv", `Title,Date,Text\nNo ferry,"March 18, 2021",${FERRY}`],
    [
      "excel.csv",
      `\ufeffPress cuttings;;\r\n;;\r\nTITLE;DATE;TEXT\r\nNo ferry;18.03.2021;"${FERRY}"\r\n;;\r\n`,
    ],
    ["hint.csv", `sep=|\ntitle|date|text\nNo ferry|18 Mar 2021|${FERRY}`],
    ["a.tsv", ` title \t date \t text \nNo ferry\t3/18/2021\t${FERRY}`],
    ["a.md", `---\ntitle: No ferry\ndate: 2021-03-18\n---\n\n${FERRY}\n\n\`\`\`\nrun ferry\n\`\`\``],
    [
      "a.rss",
      `<rss><channel><title>News</title><item><title>No ferry</title><pubDate>Thu, 18 Mar 2021 09:00:00 GMT</pubDate><description>&lt;p&gt;${FERRY}&lt;/p&gt;</description></item></channel></rss>`,
    ],
    [
      "a.xml",
      `<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>No ferry</title><published>2021-03-18T09:00:00Z</published><content>${FERRY}</content></entry></feed>`,
    ],
    [
      "NW20210318.0001",
      `<DOC><DOCNO>NW20210318.0001</DOCNO><HEADLINE>No ferry</HEADLINE><TEXT><P>${FERRY}</P></TEXT></DOC>`,
    ],
  ])("%s", async (name, text) => expect(await read(name, text)).toMatchObject([record]));

  test("an ambiguous date or column names the flag that settles it", async () => {
    const dated = `date,text\n01/02/2021,${FERRY}`;
    await expect(read("a.csv", dated)).rejects.toThrow(/line 2.*--date-order/);
    expect(await read("a.csv", dated, { dateOrder: "dmy" })).toMatchObject([{ date: "2021-02-01" }]);
    const twoTexts = `left,right\n${FERRY},${FARES}`;
    await expect(read("a.csv", twoTexts)).rejects.toThrow(/--text-field/);
    expect(await read("a.csv", twoTexts, { textField: "Right" })).toMatchObject([{ text: FARES }]);
  });
});

test.each([
  ["scan.pdf", fixture("scan.pdf"), /OCR/],
  ["locked.pdf", fixture("locked.pdf"), /password/],
  ["cut.docx", fixture("article/libreoffice.docx").slice(0, 2000), /damaged/],
  ["huge.docx", wordFile("", { "word/big.xml": new Uint8Array(100_000_001) }), /100 MB unpacked/],
  ["huge.txt", new Uint8Array(100_000_001), /100 MB/],
  ["bad.jsonl", `{"text": "${FERRY}"}\n{"text": `, /line 2/],
  ["sheet.xlsx", "PK", /CSV/],
  ["blank.txt", " \n", /no text/],
])("%s is refused by name, with the cause", async (name, contents, cause) => {
  const { code, message } = await read(name, contents).catch((error) => error);
  expect({ code, message }).toEqual({ code: "input", message: expect.stringMatching(cause) });
  expect(message).toContain(name);
});

test.each([
  [
    "a.sgml",
    [
      "<DOC>",
      "</DOC>",
      "<TEXT>",
      "</TEXT>",
      "<P>",
      "<DOCNO>",
      "<doc id=",
      '"',
      "&amp",
      "&#99999999;",
      "<",
      FERRY,
    ],
  ],
  ["a.csv", ["text", "date", ",", ";", '"', "\n", "\t", "31/31/2021", FERRY]],
  ["a.json", ["{", "}", "[", "]", '"text"', '"__proto__"', ":", ",", "null", "\n", `"${FERRY}"`]],
])("any %s gives documents or a clear error", async (name, parts) => {
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...parts), { maxLength: 20 }),
    async (chosen) => {
      const outcome = await read(name, chosen.join("")).catch((error) => error);
      if (!(outcome instanceof MasError)) expect(outcome[0].text).toMatch(/\S/);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a file of clusters gives the documents of all its lines", async () => {
  const lines = [FERRY, FARES].map((text, at) => JSON.stringify({ id: `c${at}`, documents: [{ text }] }));
  const documents = await read("clusters.jsonl", lines.join("\n"));
  expect(documents).toMatchObject([
    { id: "c0/1", text: FERRY },
    { id: "c1/1", text: FARES },
  ]);
});
