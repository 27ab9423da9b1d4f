import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cliSummary, folderOf, useSite } from "./site.fixture.js";
import { EXAMPLE, ROOT } from "./site.js";

const { site, visit } = useSite();
const FERRY = "The island ferry will stop running in winter because its engine is worn out.";

test("opens on the example, and follows the budget, the query and the known documents as the CLI does", async () => {
  const app = await visit();
  expect(await app.summary()).toEqual(await cliSummary(["."]));

  // Each step of the slider cancels the one before.
  await app.field("Word budget").focus();
  for (let step = 0; step < 8; step++) await app.page.keyboard.press("ArrowLeft");
  expect(await app.summary()).toEqual(await cliSummary([".", "--words", "60"]));

  const [known, ...fresh] = readdirSync(EXAMPLE).sort();
  const query = "What caused the power failure?";
  await app.field("Query").fill(query);
  await app.field(`Already known: ${known}`).check();
  const focused = await cliSummary([...fresh, "--words", "60", "--query", query, "--known", known]);
  await expect.poll(() => app.text()).toBe(focused.text);
});

test("reads a dropped folder of every format as the CLI does, and names the file that it cannot read", async () => {
  const app = await visit();
  const printer = await site().browser.newPage();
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
    "news/deep/word.docx": readFileSync(join(ROOT, "packages/read/src/fixtures/article/libreoffice.docx")),
    "news/feed.rss": `<rss version="2.0"><channel><item><title>Boat</title><description>${FERRY} Fishermen have offered lifts.</description></item></channel></rss>`,
    "news/rows.csv": `title,date,text\nFerry,2024-03-05,${FERRY} The doctor will visit by helicopter.`,
    "news/rows.jsonl": JSON.stringify({ text: `${FERRY} The post will come once a week.` }),
    "news/wire": `<DOC><DOCNO>W1</DOCNO><TEXT><P>${FERRY} The crew will be paid until spring.</P></TEXT></DOC>`,
  });
  await app.drop([join(folder, "news")]);
  await expect
    .poll(() => app.page.getByRole("alert").textContent())
    .toMatch(/1 file could not.*news\/broken\.pdf/);
  const listed = app.page.getByRole("list", { name: "Documents" }).getByRole("listitem");
  expect(await listed.count()).toBe(9);
  const expected = await cliSummary(["news"], folder);
  expect(await app.summary()).toEqual(expected);

  await app.button("Remove all").click();
  const [chooser] = await Promise.all([
    app.page.waitForEvent("filechooser"),
    app.button("Add a folder").click(),
  ]);
  await chooser.setFiles(join(folder, "news"));
  expect(await app.summary()).toEqual(expected);
});

test("takes pasted text, reads a file again in another encoding, and says when nothing is left", async () => {
  const app = await visit();
  await app.button("Paste text").click();
  await app.field("Text of the article").fill(FERRY);
  await app.button("Add the article").click();
  expect((await app.summary()).documents.map(({ id, text }) => [id, text])).toEqual([["Pasted text", FERRY]]);

  await app.addFiles({
    "old.txt": Buffer.from("The café on the quay will close when the ferry stops.", "latin1"),
  });
  await expect.poll(() => app.page.getByRole("alert").textContent()).toMatch(/old\.txt.*--encoding/);
  await app.page.getByLabel("Encoding").fill("windows-1252");
  await app.button("Read again").click();
  await app.button("Remove Pasted text").click();
  await expect.poll(() => app.text()).toContain("café");

  await app.field("Already known: old.txt").check();
  await app.page.getByText("Every document is marked as known").waitFor();
  await app.button("Remove all").click();
  await Promise.all([
    app.page.getByRole("progressbar").waitFor({ state: "attached" }),
    app.button("Load the example").click(),
  ]);
  expect((await app.summary()).sentences.length).toBeGreaterThan(1);
});
