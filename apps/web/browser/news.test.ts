import { expect } from "vitest";
import { AVALANCHE, linkOf, MIXED, tableOf } from "./news.fixture.js";
import { folderOf, test } from "./site.fixture.js";
import { mas } from "./site.js";

test("opens mixed news as the stories of mas brief, and keeps the chosen one through a reload", async ({
  visit,
}) => {
  const app = await visit();
  const files = { "news.jsonl": tableOf(MIXED) };
  const { stories } = JSON.parse(
    await mas(["brief", ".", "--words", "100", "--format", "json"], await folderOf(files)),
  );
  await app.addFiles(files);
  const listed = app.page.getByRole("list", { name: "Stories" }).getByRole("button");
  await expect
    .poll(() => listed.locator(".headline").allTextContents())
    .toEqual(stories.map(({ headline }) => headline));
  expect(stories).toHaveLength(4);
  expect(await listed.filter({ hasText: "Orlen" }).textContent()).toMatch(/3 sources · 4 documents/);

  await listed.nth(1).click();
  expect((await app.summary()).text).toBe(stories[1].summary.text);
  await app.reload();
  expect((await app.summary()).text).toBe(stories[1].summary.text);
  await app.button("All 4 stories").click();
  await app.field("Query").fill("tram strike");
  await expect
    .poll(() => app.page.getByRole("list", { name: "On your query" }).locator(".headline").allTextContents())
    .toEqual([expect.stringMatching(/tram/i)]);
  await app.field("Query").fill("zebra");
  await app.page.getByText("no story bears on the query").waitFor();
  await app.field("Query").fill("");
  await app.button("Summarize them together").click();
  await app.page.getByRole("status").filter({ hasText: "from 9 documents" }).waitFor();
});

test("shows who else tells a sentence and how its figure changed, and leads to the passages and articles", async ({
  visit,
}) => {
  const app = await visit();
  await app.addFiles({ "news.jsonl": tableOf(AVALANCHE) });
  await app.field("Shorten sentences").uncheck();
  const pin = async (document: number, words: string) => {
    await app.chooseInSource(document, words);
    await app.button("Pin this sentence").click();
    await app.settled();
    return app.page.locator(".line.selected");
  };
  const flown = await pin(3, "Army helicopters");
  expect(await flown.getByRole("link").getAttribute("href")).toBe(linkOf(AVALANCHE[3]));
  await flown.getByRole("button", { name: /2 of 3 sources/ }).click();
  await app.tab("Why").click();
  await flown.locator(".quote").click();
  await expect.poll(() => app.page.locator(".article mark").textContent()).toMatch(/^Army helicopters flew/);

  const toll = await pin(3, "rose to 31");
  await toll.getByRole("button", { name: /earlier reports: .*12, 19/ }).click();
  expect(await app.isInView(toll.locator(".passages li").last())).toBe(true);
  const history = await toll.locator(".passages li").allTextContents();
  expect(history.join(" | ")).toMatch(/2021-02-08.*12.* \| .*2021-02-09.*19.* \| .*2021-02-11Now/);
  await app.button("Timeline").click();
  const day = app.page.locator(".timeline > li", {
    has: app.page.getByRole("heading", { name: "2021-02-09", exact: true }),
  });
  expect(await day.locator(".passages .value").allTextContents()).toEqual(["19"]);
});

test("shows that a source disagrees, and leads to its passage", async ({ visit }) => {
  const app = await visit();
  const [wire, , radio] = AVALANCHE;
  const rival = "The avalanche in Orlen killed 10 people, according to the regional hospital.";
  await app.addFiles({ "news.jsonl": tableOf([wire, { ...radio, date: wire.date, text: rival }]) });
  await app.field("Shorten sentences").uncheck();
  await app.chooseInSource(0, "12 people");
  await app.button("Pin this sentence").click();
  await app.settled();
  const toll = app.page.locator(".line.selected");
  await toll.getByRole("button", { name: /says 10/ }).click();
  await toll.getByRole("list", { name: "Passages that disagree" }).getByRole("button").click();
  await expect.poll(() => app.page.locator(".article mark").textContent()).toBe(rival);
});

test("gives the timeline of the command line, and says when the sources do not answer or nothing is new", async ({
  visit,
}) => {
  const app = await visit();
  const files = { "news.jsonl": tableOf(AVALANCHE) };
  await app.addFiles(files);
  await app.button("Timeline").click();
  await app.settled();
  const expected = await mas(["summarize", ".", "--format", "timeline"], await folderOf(files));
  const lines = expected
    .trim()
    .split("\n")
    .map((line) => line.split(/: (.*)/));
  const days = await app.page.locator(".timeline > li:has(.lines) h3").allTextContents();
  expect(days).toEqual([...new Set(lines.map(([day]) => day))]);
  expect(days.length).toBeGreaterThan(1);
  expect(await app.text()).toBe(lines.map(([, text]) => text).join(" "));
  const exported = await app.download("Markdown");
  expect(exported.match(/^\d{4}-.*?(?=: )/gm)).toEqual(lines.map(([day]) => day));

  await app.button("Remove all").click();
  await app.addFiles({ "news.jsonl": tableOf(AVALANCHE.slice(0, 2)) });
  await app.useMethod("coverage");
  await app.field("Query").fill("How much does a zebra weigh?");
  const verdict = app.page.locator(".verdict");
  await expect.poll(() => verdict.allTextContents()).toEqual([expect.stringMatching(/^The sources do not/)]);
  await app.settled();
  expect(await app.page.locator(".facts .badge").count()).toBe(0);
  await app.field("Query").fill("");
  await app.field("Already known: news.jsonl#wire").check();
  await expect.poll(() => verdict.allTextContents()).toEqual([expect.stringMatching(/^Nothing is new/)]);
});
