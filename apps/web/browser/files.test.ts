import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { AVALANCHE, tableOf } from "./news.fixture.js";
import { folderOf, test } from "./site.fixture.js";
import { PHONE } from "./visit.js";

const FERRY = "The island ferry will stop running in winter because its engine is worn out.";
const CAFE = "The café on the quay will close when the ferry stops.";
const RUSSIAN =
  "Паром на остров перестанет ходить зимой, потому что его двигатель износился, сообщили в совете.";
const ansi = (text: string) => Buffer.from(text, "latin1");

test("asks each bad file what it needs, keeps the answers, and gives it its place back", async ({
  visit,
}) => {
  const app = await visit();
  await app.addFiles({
    "1-ansi.txt": ansi(CAFE),
    "2-table.csv": ansi(
      `id,date,text\n1,01/02/2024,${CAFE} Its cook will retire.\n2,03/02/2024,${FERRY} Nobody will mend it.`,
    ),
    "3-russian.txt": RUSSIAN,
    "4-good.txt": FERRY,
    "5-broken.pdf": "%PDF-1.7\nnothing more",
  });
  const alert = app.page.getByRole("alert");
  expect(await alert.textContent()).toMatch(/^3 files could not be read/);
  expect(await alert.textContent()).not.toContain("--");
  const formOf = (name: string) => app.page.getByRole("form", { name: `Read ${name} again` });
  await formOf("1-ansi.txt").getByLabel("Encoding").selectOption("windows-1252");
  await formOf("1-ansi.txt").getByRole("button", { name: "Read all 2 this way" }).click();

  const table = formOf("2-table.csv");
  await table.getByLabel("Date order").selectOption("dmy");
  expect(await table.getByLabel("Encoding").inputValue()).toBe("windows-1252");
  await table.getByRole("button", { name: "Read again" }).click();
  await expect
    .poll(() => app.listed())
    .toEqual(["1-ansi.txt", "2-table.csv", "2-table.csv#1", "2-table.csv#2", "3-russian.txt", "4-good.txt"]);
  expect(await app.page.getByRole("list", { name: "In 2-table.csv" }).textContent()).toContain("2024-02-03");
  expect(await alert.textContent()).toMatch(/5-broken\.pdf/);
});

test("takes a file that was mended or corrected on disk in place of the old one", async ({ visit }) => {
  const app = await visit();
  const path = join(await folderOf({ "draft.txt": ansi(CAFE) }), "draft.txt");
  await app.choose(path);
  await app.button("Read again").waitFor();
  await writeFile(path, "The council said that 12 people were hurt in the fire.");
  await app.button("Read again").click();
  // Firefox reads the new file. Chromium lets a page read only the version that was chosen.
  const changed = app.page.getByText("draft.txt: it has changed");
  await changed.or(app.button("Remove draft.txt")).waitFor();
  if (await changed.isVisible()) await app.choose(path, "Choose it again: draft.txt");
  await expect.poll(() => app.text()).toContain("12");
  expect(await app.page.getByRole("alert").count()).toBe(0);

  await writeFile(path, "The council said that 15 people were hurt in the fire.");
  await app.choose(path);
  await expect.poll(() => app.text()).toContain("15");
  expect(await app.listed()).toEqual(["draft.txt"]);
  await app.button("Keep both").click();
  await expect.poll(() => app.listed()).toEqual(["draft.txt", "draft.txt (2)"]);
});

test("refuses pasted text in its dialog, and marks, removes and brings back documents", async ({ visit }) => {
  const app = await visit();
  await app.paste(FERRY);
  await expect.poll(() => app.listed()).toEqual(["Pasted text"]);
  await app.paste(FERRY);
  expect(await app.page.getByRole("dialog").getByRole("alert").textContent()).toContain("here already");
  expect(await app.field("Text of the article").inputValue()).toBe(FERRY);
  await app.field("Text of the article").fill("https://news.example/ferry");
  await app.button("Add the article").click();
  await app.page.getByRole("dialog").getByText("This page fetches nothing").waitFor();
  await app.button("Cancel").click();

  await app.addFiles({ "news.jsonl": tableOf(AVALANCHE) });
  const all = await app.listed();
  await app.doubleClick(app.button("Remove news.jsonl#wire"));
  expect(await app.listed()).toEqual(all.filter((name) => name !== "news.jsonl#wire"));
  await app.button("Remove news.jsonl").click();
  await expect.poll(() => app.listed()).toEqual(["Pasted text"]);
  for (let steps = 0; steps < 2; steps++) await app.button("Undo").click();
  await expect.poll(() => app.listed()).toEqual(all);

  for (const name of ["news.jsonl", "Pasted text"]) await app.field(`Already known: ${name}`).check();
  await app.page.getByText("every document is marked as known").waitFor();
  await app.button("Remove all").click();
  await app.button("Load the example").click();
  expect((await app.summary()).sentences.length).toBeGreaterThan(1);
});

test("brings a bad file's notice into view on a phone, and takes the overlay away after a cancelled drag", async ({
  visit,
}) => {
  const app = await visit(PHONE);
  await app.sentences.last().click();
  await app.addFiles({ "old.txt": ansi(CAFE) });
  await expect.poll(() => app.isInView(app.page.getByRole("alert"))).toBe(true);

  await app.page.evaluate(() =>
    new MutationObserver(
      () => document.querySelector(".drop-zone") && document.body.setAttribute("data-shown", ""),
    ).observe(document.body, { childList: true, subtree: true }),
  );
  // No leave follows, as when the element under the drag is replaced.
  await app.drag({ "a.txt": FERRY }, ["dragenter", "dragover"], app.sentences.first());
  await app.page.locator("body[data-shown]").waitFor();
  await app.page.getByText("Drop files or folders to add them").waitFor({ state: "detached" });
});
