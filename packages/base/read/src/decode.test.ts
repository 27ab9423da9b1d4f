import { expect, test } from "vitest";
import { articlesOf, documentOf } from "./read.fixture.js";

const TEXT = "The café in Zürich will close.";
const latin = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8's mark", "a.txt", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16's mark", "a.csv", Buffer.from(`\ufefftext\r\n${TEXT}`, "utf16le")],
  ["big-endian UTF-16's mark", "a.txt", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["a mark ahead of a <meta>", "a.html", Buffer.from(`\ufeff<meta charset="latin1"><p>${TEXT}`)],
  ["<meta charset>", "a.html", latin(`<meta charset="iso-8859-1"><p>${TEXT}`)],
  [
    "<meta http-equiv>",
    "a.html",
    latin(`<meta http-equiv="Content-Type" content="text/html; charset=windows-1252"><p>${TEXT}`),
  ],
  [
    "an XML declaration",
    "a.rss",
    latin(
      `<?xml version="1.0" encoding='ISO-8859-1'?><rss><channel><item><description>${TEXT}</description></item></channel></rss>`,
    ),
  ],
])("%s gives the encoding, whatever the option says", async (_, name, bytes) => {
  for (const encoding of [undefined, "koi8-r"])
    expect((await documentOf(name, bytes, { encoding })).text).toBe(TEXT);
});

test("a Content-Type gives it ahead of a <meta>", async () => {
  const [{ document }] = await articlesOf("page", latin(`<meta charset="utf-8"><p>${TEXT}`), {
    contentType: "text/html; charset=ISO-8859-1",
  });
  expect(document.text).toBe(TEXT);
});

test("a file that is not in the encoding it states needs the option", async () => {
  const bytes = latin(
    `<?xml version="1.0" encoding="utf-8"?><rss><channel><item><description>${TEXT}</description></item></channel></rss>`,
  );
  await expect(documentOf("a.rss", bytes)).rejects.toThrow(/not UTF-8.*--encoding/);
  expect((await documentOf("a.rss", bytes, { encoding: "windows-1252" })).text).toBe(TEXT);
});

test.each([
  ["undeclared windows-1252", latin(`<p>\x93${TEXT}\x94`), `“${TEXT}”`],
  ["undeclared UTF-8", Buffer.from(`<p>${TEXT}`), TEXT],
  [
    "one bad byte",
    Buffer.concat([Buffer.from(`<meta charset="utf-8"><p>${TEXT}<!--`), latin("\xff-->")]),
    TEXT,
  ],
  ["one bad byte and no declaration", Buffer.concat([latin("<!--\xff-->"), Buffer.from(`<p>${TEXT}`)]), TEXT],
])("a page with %s reads as in a browser", async (_, bytes, text) =>
  expect((await documentOf("a.html", bytes)).text).toBe(text),
);

test("the option mends a page that states the wrong encoding", async () => {
  const bytes = latin(`<meta charset="utf-8"><p>${TEXT}`);
  expect((await documentOf("a.html", bytes, { encoding: "windows-1252" })).text).toBe(TEXT);
});
