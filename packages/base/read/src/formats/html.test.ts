import { describe, expect, test } from "vitest";
import { articlesOf, COST, DOCK, documentOf, PIER, paragraphsOf } from "../read.fixture.js";
import { wordFile } from "../word.fixture.js";

const LONG = new Array(8).fill(0).map((_, at) => DOCK.replace("Ferries", `Some ${at + 2} ferries`));
const tagged = (texts) => texts.map((text) => `<p>${text}</p>`).join("");
const page = (head, body = "") =>
  `<!doctype html><html><head>${head}</head><body>${body}<p>${PIER}</p></body></html>`;
const linkedData = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

describe("no prose is lost from", () => {
  const section = (name, texts) =>
    `<section class="${name}"><div><div class="${name}-text">${tagged(texts)}</div></div></section>`;
  test.each([
    [
      "sections of one class",
      `<div>${section("row", [PIER])}<div>Advertisement</div>${section("row", LONG)}${section("row", [COST])}</div>`,
    ],
    [
      "sections of an article",
      `<article>${section("lead", [PIER])}${section("body", LONG)}${section("end", [COST])}</article>`,
    ],
    [
      "a cell",
      `<table><tr><td>${tagged([PIER, ...LONG, COST])}</td></tr><tr><td>Legs</td><td>60</td></tr></table>`,
    ],
    [
      "a section that is named by its heading",
      `${tagged([PIER, ...LONG])}<section id="social-care"><h2>Social care</h2><p>${COST}</p></section>`,
    ],
    ["<pre>", `<pre>${[PIER, ...LONG, COST].join("\n\n").replace(/(.{50,}?) /g, "$1\n")}</pre>`],
    [
      "XHTML's empty elements",
      `<title/><p>${PIER}</p><script src="a.js"/><textarea/>${tagged([...LONG, COST])}`,
    ],
    [
      "a wrapper with a misleading class",
      `<div class="newsletter-issue"><h1>Pier</h1>${tagged([PIER, ...LONG, COST])}</div><p>Home</p>`,
    ],
  ])("%s", async (_, html) => expect(await paragraphsOf("a.xhtml", html)).toEqual([PIER, ...LONG, COST]));

  test("a cell or preformatted text in DOCX", async () => {
    const paragraph = (text, style = "") => `<w:p>${style}<w:r><w:t>${text}</w:t></w:r></w:p>`;
    const style = '<w:pPr><w:pStyle w:val="Pre"/></w:pPr>';
    const styles =
      '<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:style w:type="paragraph" w:styleId="Pre"><w:name w:val="Preformatted Text"/></w:style></w:styles>';
    const advice = "The engineers gave this advice:";
    const cells = [advice, PIER.slice(0, -1), "Legs"]
      .map((text) => `<w:tc>${paragraph(text)}</w:tc>`)
      .join("");
    const body = `${paragraph(DOCK)}<w:tbl><w:tr>${cells}</w:tr></w:tbl>${COST.split(/(?<=,) /)
      .map((line) => paragraph(line, style))
      .join("")}`;
    const file = wordFile(body, { "word/styles.xml": new TextEncoder().encode(styles) });
    expect(await paragraphsOf("a.docx", file)).toEqual([DOCK, advice, PIER.slice(0, -1), COST]);
  });

  test("indented Markdown, though code is left out", async () => {
    const code = "```js\n// Counts the legs of the pier, one by one.\nconst legs = count(pier);\n```";
    expect(await paragraphsOf("a.md", `${PIER}\n\n    ${COST}\n\n${code}`)).toEqual([PIER, COST]);
  });
});

test("comments and the next article stay out, though they are marked up as the story is", async () => {
  const html = `<article><div class="text">${tagged(LONG)}</div></article><div class="comments"><div class="text"><p>${COST}</p></div></div>
    <div><div><div><article><div class="text"><p>${PIER}</p></div></article></div></div></div>`;
  expect(await paragraphsOf("a.html", html)).toEqual(LONG);
});

test.each([
  [
    "a logo",
    "<title>Old pier to close · Tidings</title>",
    '<h1><a href="/">Tidings</a></h1><h1>Old pier to close</h1>',
  ],
  [
    "a logo that is no link",
    "<title>Tidings | Old pier to close</title>",
    "<h1>Tidings</h1><h2>Old pier to close</h2>",
  ],
  [
    "the site's name",
    '<title>Old pier to close - Tidings</title><meta property="og:site_name" content="Tidings">',
    "",
  ],
  [
    "a title that is only the site's",
    '<title>Tidings</title><meta property="og:site_name" content="Tidings">',
    "<h1>Old pier to close</h1>",
  ],
])("the title is not taken from %s", async (_, head, body) => {
  expect((await documentOf("a.html", page(head, body))).title).toBe("Old pier to close");
});

describe("a page's citation", () => {
  const url = "https://tidings.example/pier";
  const time = "2024-03-09T23:30:00-05:00";
  test.each([
    [
      "Open Graph",
      `<meta property="og:url" content="${url}"><meta property="og:site_name" content="Tidings"><meta property="article:published_time" content="${time}">`,
      "",
    ],
    [
      "JSON-LD",
      linkedData({
        "@graph": [
          {
            "@type": ["NewsArticle"],
            mainEntityOfPage: { "@id": url },
            datePublished: time,
            publisher: { "@id": "#us" },
          },
          { "@type": "Organization", "@id": "#us", name: "Tidings" },
        ],
      }),
      "",
    ],
    [
      "a canonical link and <time>",
      '<base href="https://tidings.example/"><link REL="Canonical" href="pier"><title>Pier - Tidings</title>',
      `<article><time dateTime="${time}">Today</time></article>`,
    ],
    [
      "a saved page's comment and its byline",
      `<!-- saved from url=(0028)${url} --><meta name="application-name" content="Tidings">`,
      "<div>May 1, 2024</div><h1>Pier</h1><div>Published 11:30 PM EST Mar 9, 2024</div>",
    ],
  ])("comes from %s", async (_, head, body) => {
    expect(await documentOf("a.html", page(head, body))).toMatchObject({
      url,
      source: "Tidings",
      date: "2024-03-09",
      time,
    });
  });

  test.each(["javascript:alert(1)", "file:///pier.html", "/pier"])("has no link from %s", async (href) => {
    expect(await documentOf("a.html", page(`<link rel="canonical" href="${href}">`))).not.toHaveProperty(
      "url",
    );
  });

  test("rests on the address that it was fetched from", async () => {
    const fetched = { url: "https://ann:secret@tidings.example/a.js?b", contentType: "text/html" };
    const urlOf = async (head) => (await articlesOf("a.js", page(head), fetched))[0].document.url;
    expect(await urlOf('<link rel="canonical" href="/pier">')).toBe(url);
    expect(await urlOf("")).toBe("https://tidings.example/a.js?b");
  });
});
