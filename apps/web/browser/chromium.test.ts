// What only Chromium's driver can do: drag a folder, print a PDF, read the clipboard and reach into workers.
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { AVALANCHE, linkOf, tableOf } from "./news.fixture.js";
import { cliSummary, folderOf, test } from "./site.fixture.js";
import { ROOT } from "./site.js";
import { DESKTOP, Visit } from "./visit.js";

const FERRY = "The island ferry will stop running in winter because its engine is worn out.";

test("reads a dropped folder of every format as the CLI does, and names the file that it cannot read", async ({
  site,
  visit,
}) => {
  const app = await visit();
  const printer = await site.browser.newPage();
  await printer.setContent(`<p>${FERRY} Islanders have asked the council for a new boat.</p>`);
  const pdf = await printer.pdf();
  await printer.close();
  const folder = await folderOf({
    "news/10.txt": `${FERRY} A new engine would cost two million crowns.`,
    "news/2.md": `# Ferry to stop\n\n${FERRY} The school will *board* its pupils on the mainland.`,
    "news/.hidden.txt": "This file is not for reading.",
    "news/broken.pdf": "%PDF-1.7\nnothing more",
    "news/deep/page.html": `<title>Ferry</title><article><p>${FERRY} Shops are stocking up on flour.</p></article>`,
    "news/deep/print.pdf": pdf,
    "news/deep/word.docx": readFileSync(
      join(ROOT, "packages/base/read/src/fixtures/article/libreoffice.docx"),
    ),
    "news/feed.rss": `<rss version="2.0"><channel><item><title>Boat</title><description>${FERRY} Fishermen have offered lifts.</description></item></channel></rss>`,
    "news/rows.csv": `title,date,text\nFerry,2024-03-05,${FERRY} The doctor will visit by helicopter.`,
    "news/rows.jsonl": JSON.stringify({ text: `${FERRY} The post will come once a week.` }),
    "news/wire": `<DOC><DOCNO>W1</DOCNO><TEXT><P>${FERRY} The crew will be paid until spring.</P></TEXT></DOC>`,
  });
  await app.drop([join(folder, "news")]);
  await expect
    .poll(() => app.page.getByRole("alert").textContent())
    .toMatch(/1 file could not.*news\/broken\.pdf/);
  expect(await app.page.locator(".documents .document").count()).toBe(9);
  const expected = await cliSummary(["news"], folder);
  expect(await app.summary()).toEqual(expected);

  await app.button("Remove all").click();
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    app.button("Add a folder").click(),
  ]);
  await chooser.setFiles(join(folder, "news"));
  expect(await app.summary()).toEqual(expected);

  await app.field("Already known: news/deep").check();
  expect(await app.field("Already known: news/deep/print.pdf").isChecked()).toBe(true);
  expect(await app.field("Already known: news").evaluate((box) => box.indeterminate)).toBe(true);
  await app.button("Remove news/deep").dblclick();
  await expect.poll(() => app.page.locator(".documents .document").count()).toBe(6);
});

test("reads a dropped file again after it is mended on disk", async ({ visit }) => {
  const app = await visit();
  const path = join(await folderOf({ "draft.txt": "" }), "draft.txt");
  await app.drop([path]);
  await app.button("Read again").waitFor();
  await writeFile(path, FERRY);
  await app.button("Read again").click();
  await expect.poll(() => app.listed()).toEqual(["draft.txt"]);
  expect(await app.page.getByRole("alert").count()).toBe(0);
});

test("copies with citations that can be forwarded, and saves a download", async ({ visit }) => {
  const app = await visit({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  await app.addFiles({ "news.jsonl": tableOf(AVALANCHE) });
  const summary = await app.summary();
  const [{ text, source }] = summary.sentences;
  await app.button("Copy with citations").click();
  expect(await app.isInView(app.button("Copied."))).toBe(true);
  const copied = await app.page.evaluate(() => navigator.clipboard.readText());
  const article = AVALANCHE.find(({ id }) => source.document.endsWith(id));
  const notes = summary.notes.map((note) => `Note: ${note}\n\n`).join("");
  expect(copied.startsWith(`${notes}${text} [1]`)).toBe(true);
  expect(copied).toContain(`[1] ${article.source}, ${article.title}, ${article.date}, ${linkOf(article)}`);

  const [file] = await Promise.all([
    app.page.waitForEvent("download"),
    app.button("Download as JSON").click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toEqual(summary);

  await app.useMethod("lead");
  await app.field("Query").fill("inquiry");
  await app.page.getByText("ignores the query").waitFor();
  await app.button("Timeline").click();
  await app.button("Copy with citations").click();
  await app.button("Copied.").waitFor();
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Note: .*ignores the query\.\n\n(Note: .*\n\n)*2021-02-/,
  );
});

test("says so when a part of the app cannot be loaded, and loads it on the next try", async ({ site }) => {
  const app = await Visit.open(site);
  await app.page.context().route("**/assets/*.js", (route) => route.abort());
  await app.addFiles({ "page.html": `<article><p>${FERRY}</p></article>` });
  expect(await app.page.getByRole("alert").textContent()).toContain(
    "page.html: Part of the app could not be loaded.",
  );
  await app.page.context().unrouteAll();
  await app.button("Read again").click();
  await expect.poll(() => app.listed()).toEqual(["page.html"]);
  await app.page.context().close();
});

test("loads the model for questions only when there is one, and tries again if that fails", async ({
  site,
}) => {
  const app = await Visit.open(site);
  const models = () => app.requests.filter((url) => url.endsWith(".bin"));
  expect(models()).toEqual([expect.stringContaining("parser")]);
  await app.page.context().route("**/*.bin", (route) => route.abort());
  await app.field("Query").fill("How many were hurt?");
  expect(await app.page.getByRole("alert").textContent()).toMatch(/^Part of the app could not be loaded/);
  await app.page.context().unrouteAll();
  await app.button("Try again").click();
  expect(await app.summary()).toEqual(await cliSummary([".", "--query", "How many were hurt?"]));
  expect(models().at(-1)).toContain("relevance");
  await app.page.context().close();
});

test("lets neither the page nor its workers reach another origin", async ({ site }) => {
  const app = await Visit.open(site);
  // This test's own server under its other name, which the browser counts as another origin.
  const other = new URL(site.url);
  other.hostname = other.hostname === "localhost" ? "127.0.0.1" : "localhost";
  const blockedBy = (url: string) =>
    new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      fetch(url, { mode: "no-cors" }).then(
        () => resolve("nothing"),
        () => {},
      );
    });
  expect(app.page.workers()).toHaveLength(2);
  for (const scope of [app.page, ...app.page.workers()]) {
    expect(await scope.evaluate(blockedBy, other.href)).toBe("connect-src");
  }
  await app.page.context().close();
});
