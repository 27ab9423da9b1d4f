import { describe, expect, test } from "vitest";
import { readDocuments } from "../index.js";
import { articlesOf, COST, DOCK, documentOf, PIER } from "../read.fixture.js";

const NAMESPACES =
  'xmlns:m="http://search.yahoo.com/mrss/" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:content="http://purl.org/rss/1.0/modules/content/"';
const rss = (item) =>
  `<rss version="2.0" ${NAMESPACES}><channel><title>Tidings</title><item>${item}</item></channel></rss>`;
const atom = (entry) =>
  `<feed xmlns="http://www.w3.org/2005/Atom" ${NAMESPACES}><title>Tidings</title><entry>${entry}</entry></feed>`;
const jsonFeed = (...items) =>
  JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "Tidings", items });
const described = (html) => rss(`<description><![CDATA[${html}]]></description>`);

test.each([
  ["media:description", atom(`<m:group><m:description>${PIER}</m:description></m:group>`)],
  ["Dublin Core", rss(`<dc:description>${PIER}</dc:description>`)],
  ["Base64", atom(`<content type="application/octet-stream">${btoa(PIER)}</content>`)],
  ["Atom 0.3's Base64", atom(`<content type="text/html" mode="base64">${btoa(`<p>${PIER}</p>`)}</content>`)],
  [
    "prefixed XHTML",
    atom(
      `<content type="xhtml" xmlns:h="http://www.w3.org/1999/xhtml"><h:div><h:p>${PIER}</h:p></h:div></content>`,
    ),
  ],
  [
    "a summary, where the content is a picture",
    atom(`<content type="image/png">iVBORw0KGgoAAAAN</content><summary>${PIER}</summary>`),
  ],
  ["HTML that has only a picture's tag", described(`<img src="a.jpg" /> ${PIER}`)],
  [
    "a teaser, without its footer and half sentence",
    described(
      `<p>${PIER} Nobody was [&#8230;]</p><p>The post <a href="/">Pier</a> appeared first on Tidings.</p>`,
    ),
  ],
  [
    "a teaser with a link to the rest",
    described(`${PIER} Nobody was &hellip; <a href="/">Continue reading Pier →</a>`),
  ],
])("the text comes from %s", async (_, feed) => expect((await documentOf("a.xml", feed)).text).toBe(PIER));

test("the format says whether text is HTML", async () => {
  const text = "The tag <b> and the entity &amp; are shown as typed.";
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  expect((await documentOf("a.atom", atom(`<content>${escaped}</content>`))).text).toBe(text);
  const items = await articlesOf(
    "a.json",
    jsonFeed({ id: "1", content_text: text }, { id: "2", content_html: escaped }),
  );
  expect(items.map(({ document }) => document.text)).toEqual([text, text]);
});

test.each([
  [
    "RSS",
    rss(
      `<link>/pier</link><pubDate>Sat, 09 Mar 2024 08:00:00 +0100</pubDate><description>${PIER}</description>`,
    ),
  ],
  [
    "an id and Dublin Core",
    rss(
      `<link>javascript:go()</link><guid>https://tidings.example/pier</guid><dc:date>2024-03-09T08:00+01:00</dc:date><description>${PIER}</description>`,
    ),
  ],
  [
    "Atom 0.3",
    atom(
      `<link rel="enclosure" href="a.mp3"/><link href="../pier"/><issued>2024-03-09T08:00:00+01:00</issued><modified>2025-01-01</modified><summary>${PIER}</summary>`,
    ),
  ],
  [
    "JSON Feed",
    jsonFeed({
      id: "1",
      url: "https://tidings.example/pier",
      date_published: "2024-03-09T08:00:00+01:00",
      content_text: PIER,
    }),
  ],
])("the citation comes from %s", async (_, feed) => {
  const [{ document }] = await articlesOf("feed", feed, {
    url: "https://tidings.example/feeds/all",
    contentType: "text/plain",
  });
  expect(document).toMatchObject({
    url: "https://tidings.example/pier",
    source: "Tidings",
    date: "2024-03-09",
    time: "2024-03-09T08:00:00+01:00",
  });
});

test("a gathered item names its own outlet", async () => {
  const feed = rss(
    `<source url="https://courier.example">Courier</source><description>${PIER}</description>`,
  );
  expect((await documentOf("a.rss", feed)).source).toBe("Courier");
});

test("an item is a teaser if it is empty, short or cut", async () => {
  const long = `${PIER} ${COST} `.repeat(5);
  const feeds = [
    rss("<title>Pier</title>"),
    described(PIER),
    described(`${long}[…]`),
    described(long),
    rss(`<content:encoded>${long}</content:encoded>`),
  ];
  const teasers = await Promise.all(feeds.map(async (feed) => (await articlesOf("a.rss", feed))[0].isTeaser));
  expect(teasers).toEqual([true, true, true, false, false]);
});

test("a feed that is cut short is refused, and an empty one has no articles", async () => {
  await expect(articlesOf("a.rss", described(PIER).slice(0, -20))).rejects.toThrow(/a\.rss.*cut short/);
  expect(await articlesOf("a.rss", "<rss><channel><title>Tidings</title></channel></rss>")).toEqual([]);
});

describe("what the formats allow", () => {
  const itemsOf = async (xml, name = "feed") => readDocuments({ name, bytes: Buffer.from(xml) });
  const channel = (...items) =>
    `<rss><channel><title>Board</title><link>https://board.example/</link>${items.map((item) => `<item>${item}</item>`).join("")}</channel></rss>`;
  const described = (html) => `<description><![CDATA[${html}]]></description>`;

  test("a DOCTYPE with a subset", async () => {
    const doctype = `<?xml version="1.0"?>\n<!DOCTYPE rss [\n<!ENTITY town "Velmouth">\n<!ENTITY secret SYSTEM "secret.txt">\n]>\n`;
    const [item] = await itemsOf(doctype + channel(`<title>&town; votes</title>${described(PIER)}`));
    expect(item).toMatchObject({ title: "Velmouth votes", text: PIER });
  });

  test.each([
    ['xml:base="https://other.example/news/" href="pier"', "https://other.example/news/pier"],
    ['href="pier" xml:base="2024/"', "https://own.example/blog/2024/pier"],
  ])("a link with %s", async (attributes, url) => {
    const entry = `<entry><link ${attributes}/><summary>${PIER}</summary></entry>`;
    const [item] = await itemsOf(
      `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="https://own.example/blog/">${entry}</feed>`,
    );
    expect(item.url).toBe(url);
  });

  test.each([
    ["Why Vec&lt;String&gt; is slow", "Why Vec<String> is slow"],
    ["A &lt;em&gt;new&lt;/em&gt; pier &amp;amp; dock", "A new pier & dock"],
  ])("the title %s", async (written, title) =>
    expect((await itemsOf(channel(`<title>${written}</title>${described(PIER)}`)))[0].title).toBe(title),
  );

  test("a link board gives its headlines, each under the linked site", async () => {
    const item = (at, text) =>
      `<title>Story ${at}</title><link>https://www.site${at}.example/a</link>${described(text)}`;
    const counts = (at) => `<p>Points: 4${at}</p><p># Comments: 3</p><p>submitted by /u/name${at} [link]</p>`;
    const items = await itemsOf(
      channel(item(1, counts(1)), item(2, counts(2)), item(3, `<p>${PIER}</p>${counts(3)}`)),
    );
    expect(items.map(({ text, source }) => [text, source])).toEqual([
      ["Story 1", "site1.example"],
      ["Story 2", "site2.example"],
      [PIER, "Board"],
    ]);
  });

  test("a footer that most items have goes", async () => {
    const texts = [PIER, COST, DOCK];
    const items = await itemsOf(
      channel(...texts.map((text) => described(`<p>${text}</p><p>The Board is made in Velmouth.</p>`))),
    );
    expect(items.map(({ text }) => text)).toEqual(texts);
  });
});
