import { describe, expect, test } from "vitest";
import { articlesOf, COST, documentOf, PIER } from "../read.fixture.js";

describe("a site's notice", () => {
  const pageOf = (title, ...texts) =>
    `<title>${title}</title><article>${texts.map((text) => `<p>${text}</p>`).join("")}</article>`;
  const OFFER =
    "Join today and read every article for a pound a month. You can cancel your plan whenever you want.";
  const CONSENT =
    "We and our advertising partners would like to set cookies in your browser. Please accept or manage your choices.";

  test("goes from under the article, and is shown as left out", async () => {
    const [{ document, leftOut }] = await articlesOf("a.html", pageOf("Pier to close", PIER, OFFER));
    expect([document.text, leftOut]).toEqual([PIER, [OFFER]]);
  });

  test("goes from under a feed's item", async () => {
    const feed = `<rss><channel><item><description><![CDATA[<p>${COST}</p><p>${OFFER}</p>]]></description></item></channel></rss>`;
    expect((await documentOf("a.rss", feed)).text).toBe(COST);
  });

  test("that is the whole page is refused as one", () =>
    expect(documentOf("a.html", pageOf("Welcome", CONSENT, OFFER))).rejects.toThrow(/a site's notice/));

  test.each([
    ["news of one", ["The court fined the paper for setting cookies before its readers had agreed to them."]],
    ["a long policy", Array.from({ length: 20 }, (_, at) => `${CONSENT} See part ${at}.`)],
  ])("is not %s", async (_, texts) =>
    expect((await documentOf("a.html", pageOf("Cookies", ...texts))).text).toBe(texts.join("\n\n")),
  );
});

test("automatic captions are cut where statements end, and each has the time of its first word", async () => {
  const said = [
    "we are going to talk about the old pier",
    "it was closed at the end of last week",
    "i think that we should ask the government for the money",
  ];
  const words = [...said, ...said, ...said].join(" ").split(" ");
  const cues = Array.from(
    { length: Math.ceil(words.length / 7) },
    (_, at) => `00:00:${10 + at},000 --> 00:00:${11 + at},000\n${words.slice(7 * at, 7 * at + 7).join(" ")}`,
  );
  const document = await documentOf("a.srt", cues.join("\n\n"));
  expect(document.text.split("\n\n")).toEqual([...said, ...said, ...said]);
  expect(document.cues.slice(0, 3).map(({ seconds }) => seconds)).toEqual([10, 11, 12]);
});
