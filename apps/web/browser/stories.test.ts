import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { AVALANCHE, MIXED, tableOf } from "./news.fixture.js";
import { test } from "./site.fixture.js";
import { ROOT } from "./site.js";
import { PHONE } from "./visit.js";

function feedsOf(day: string, folder = "") {
  const path = join(ROOT, "examples/news", day);
  return Object.fromEntries(readdirSync(path).map((name) => [folder + name, readFileSync(join(path, name))]));
}

test("opens a story at its headline, goes Back to the same place, and keeps both days' feeds", async ({
  visit,
}) => {
  const app = await visit(PHONE);
  await app.addFiles(feedsOf("monday", "monday/"));
  const last = app.page.locator(".story:visible").last();
  await last.scrollIntoViewIfNeeded();
  const top = await app.page.evaluate(() => scrollY);
  expect(top).toBeGreaterThan(0);
  await last.click();
  await app.settled();
  expect(await app.isInView(app.page.locator(".story-bar h2"))).toBe(true);
  await app.page.evaluate(() => history.back());
  await expect
    .poll(() => last.evaluate((story) => [story === document.activeElement, scrollY]))
    .toEqual([true, top]);

  await app.page.evaluate(() => history.forward());
  await app.button("Timeline").click();
  await app.tab("Why").click();
  const headline = await app.page.locator(".story-bar h2").textContent();
  await app.reload();
  await app.page.getByRole("heading", { name: "Timeline" }).waitFor();
  await app.page.getByRole("tabpanel", { name: "Why" }).waitFor();
  expect(await app.page.locator(".story-bar h2").textContent()).toBe(headline);

  const monday = await app.listed();
  await app.addFiles(feedsOf("tuesday"));
  // The choice of a story was not about these.
  await last.waitFor();
  expect(await app.listed()).toEqual(expect.arrayContaining([...monday, ...Object.keys(feedsOf("tuesday"))]));
});

test("tells tomorrow's export from today's: a correction, an update, a repeat and a new story", async ({
  visit,
}) => {
  const app = await visit();
  const [wire, , second, third, strike, , wheat, , chess] = MIXED;
  await app.addFiles({ "export.jsonl": tableOf([wire, second, strike, wheat]) });
  await app.field("Already known: export.jsonl").check();
  const notice =
    "Correction: An earlier version of this article said that a third of the harvest is at risk.";
  const corrected = { ...wheat, text: `${wheat.text.replace("a third", "a tenth")}\n\n${notice}` };
  const repeat = { ...strike, id: "again", source: "Belmark Daily", title: "Belmark tram drivers on strike" };
  await app.addFiles({ "export.jsonl": tableOf([third, repeat, corrected, chess]) });
  const stories = app.page.locator(".story:visible");
  const marksOn = (words: string) => stories.filter({ hasText: words }).locator(".badge").allTextContents();
  await expect
    .poll(() => Promise.all(["harvest", AVALANCHE[3].title, "tram", "chess"].map(marksOn)))
    .toEqual([["Correction"], ["Update"], ["Nothing new"], []]);
  await stories.first().click();
  expect(await app.page.locator(".story-bar").textContent()).toMatch(
    /Was “third”, now “tenth”.*An earlier version/,
  );
  expect((await app.summary()).text).toContain("a tenth");
});
