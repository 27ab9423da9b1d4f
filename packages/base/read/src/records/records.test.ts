import { expect, test } from "vitest";
import { articlesOf, COST, DOCK, documentOf, PIER } from "../read.fixture.js";

const url = "https://tidings.example/pier";
const textsOf = async (name, text) => (await articlesOf(name, text)).map(({ document }) => document.text);

test.each([
  [
    "a.json",
    JSON.stringify([
      {
        source: { name: "Tidings", url: "https://tidings.example" },
        url,
        image: { url: `${url}.jpg` },
        publishedAt: "2024-03-09T08:00:00",
        content: PIER,
      },
    ]),
  ],
  ["a.csv", `Date,Time,Outlet,Link,Text\n2024-03-09,8:00 AM,Tidings,${url},${PIER}`],
  ["a.md", `---\ndate: 2024-03-09 08:00\nsource: ${url}\npublisher: Tidings\n---\n${PIER}`],
  [
    "a.sgml",
    `<DOC><DOCNO>T20240309.1</DOCNO><DATE_TIME>2024-03-09 08:00</DATE_TIME><SOURCE>Tidings</SOURCE><URL>${url}</URL><TEXT>${PIER}</TEXT></DOC>`,
  ],
])("%s gives its citation", async (name, text) => {
  expect(await documentOf(name, text)).toMatchObject({
    url,
    source: "Tidings",
    date: "2024-03-09",
    time: "2024-03-09T08:00:00",
  });
});

test("only http and https are links", async () => {
  expect(await documentOf("a.csv", `url,text\njavascript:go(),${PIER}`)).toEqual({ id: "a.csv", text: PIER });
});

test("records may have their texts in different fields", async () => {
  const records = [{ text: PIER }, { body: COST }, { html: `<p>${DOCK}</p>` }];
  expect(await textsOf("a.json", JSON.stringify(records))).toEqual([PIER, COST, DOCK]);
});

test.each([
  ["open and inch marks", [`"${PIER}`, COST, `${DOCK} It is 18"`]],
  ["a quotation that opens a cell", [`"No," it said. ${PIER}`, `"${COST}" So it said.`]],
  ["one that is never closed", [`"${PIER}`, COST]],
])("a TSV keeps its rows with %s", async (_, texts) => {
  expect(await textsOf("a.tsv", `id\ttext\n${texts.map((text, at) => `${at}\t${text}`).join("\n")}`)).toEqual(
    texts,
  );
});

test("a TSV from a spreadsheet may quote a cell of several lines", async () => {
  const tsv = `id\ttext\na\t"${PIER}\n\nIt said ""no""."\nb\t${COST}`;
  expect(await textsOf("a.tsv", tsv)).toEqual([`${PIER}\n\nIt said "no".`, COST]);
});

test("a table with no name is told by its header", async () => {
  expect(await documentOf("stdin", `id;Text\n7;${PIER}\n`)).toEqual({ id: "7", text: PIER });
  expect((await documentOf("stdin", `Story, body, soul.\n\n${PIER}\n`)).text).toContain("Story, body");
});
