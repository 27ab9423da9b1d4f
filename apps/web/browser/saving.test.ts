import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { AVALANCHE, tableOf } from "./news.fixture.js";
import { test } from "./site.fixture.js";
import { ROOT } from "./site.js";
import { PHONE } from "./visit.js";

const FERRY = "The island ferry will stop running in winter because its engine is worn out.";
const MILL = "The old mill by the river will become a museum next spring.";

test("gives two tabs one state, keeps it through a reload, and clears it in both", async ({ visit }) => {
  const one = await visit();
  const example = await one.text();
  expect(await one.button("Clear the saved work").count()).toBe(0);
  const other = await one.openTab();
  await other.addFiles({ "mill.txt": MILL });
  await one.page.bringToFront();
  await one.paste(FERRY);
  await one.addFiles({ "news.jsonl": tableOf(AVALANCHE) });
  await one.field("Already known: news.jsonl#copy").check();
  await one.setBudget(60);
  await one.field("Query").fill("avalanche");
  await expect.poll(() => other.field("Query").inputValue()).toBe("avalanche");
  await one.settled();
  await one.button("Ban sentence 1").click();
  const before = await one.summary();
  await one.reload();
  expect(await one.summary()).toEqual(before);
  for (const tab of [one, other]) {
    await expect
      .poll(() => tab.listed())
      .toEqual(expect.arrayContaining(["mill.txt", "Pasted text", "news.jsonl"]));
    expect(await tab.field("Already known: news.jsonl#copy").isChecked()).toBe(true);
    expect(await tab.field("Exact number of words").inputValue()).toBe("60");
  }

  await one.button("Clear the saved work").click();
  const loads = [one, other].map(({ page }) => page.waitForEvent("load"));
  await Promise.all([...loads, one.button("Clear and start again").click()]);
  await expect.poll(() => one.text()).toBe(example);
  expect(await one.button("Clear the saved work").count()).toBe(0);
  await other.page.bringToFront();
  await other.field("Shorten sentences").uncheck();
  await expect.poll(() => one.field("Shorten sentences").isChecked()).toBe(false);
  expect(await one.listed()).toEqual(readdirSync(join(ROOT, "examples/articles")).sort());
});

test("says after a reload which files it lacks, and warns in sight when it cannot save", async ({
  visit,
}) => {
  const app = await visit(PHONE);
  await app.addFiles({ "empty.txt": "" });
  // The reading of the next files never ends.
  await app.page.evaluate("void (Blob.prototype.arrayBuffer = () => new Promise(() => {}))");
  await app.drag({ "ferry.txt": FERRY, "mill.txt": MILL }, ["drop"]);
  await app.page.getByText("Reading files").waitFor();
  await app.reload();
  const alert = app.page.getByRole("alert");
  expect(await alert.textContent()).toMatch(/2 files was not finished.*ferry\.txt, mill\.txt.*empty\.txt: /);
  await app.addFiles({ "ferry.txt": FERRY, "mill.txt": MILL, "empty.txt": `${FERRY} It is old.` });
  expect(await alert.count()).toBe(0);

  await app.page.evaluate(`
    window.put = IDBObjectStore.prototype.put;
    void (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })`);
  await app.addFiles({ "late.txt": `${MILL} It is late.` });
  await alert.getByText("Your work is not saved").waitFor();
  await app.page.locator("#inspector").scrollIntoViewIfNeeded();
  expect(await app.isInView(alert)).toBe(true);
  await app.page.evaluate("void (IDBObjectStore.prototype.put = window.put)");
  await app.setBudget(50);
  await alert.waitFor({ state: "detached" });
  await app.reload();
  await expect.poll(() => app.listed()).toContain("late.txt");
});

// The records are those that the first release's app wrote, in Chromium.
test("opens the first release's work whole, and gives way to a later release", async ({ visit }) => {
  const { name, version, store, records } = JSON.parse(
    readFileSync(join(import.meta.dirname, "work-format-1.json"), "utf8"),
  );
  const app = await visit();
  const install = (version: number) =>
    app.page.evaluate(
      ({ name, version, store, records }) =>
        new Promise((resolve) => {
          indexedDB.deleteDatabase(name);
          const request = indexedDB.open(name, version);
          request.onupgradeneeded = () => {
            const created = request.result.createObjectStore(store);
            for (const [key, value] of Object.entries(records)) created.put(value, key);
          };
          request.onsuccess = () => resolve(request.result.close());
        }),
      { name, version, store, records },
    );
  await install(version);
  await app.page.goto(new URL("index.html", app.page.url()).href);
  await app.settled();
  expect(await app.page.locator(".story-bar h2").textContent()).toContain("Orlen");
  expect(await app.page.locator(".documents .document").count()).toBe(11);
  expect((await app.listed()).slice(-2)).toEqual(["export.csv (2)#1", "export.csv (2)#2"]);
  expect(await app.field("Already known: news.jsonl#copy").isChecked()).toBe(true);
  expect(await app.field("Exact number of words").inputValue()).toBe("70");
  expect(await app.field("Query").inputValue()).toBe("inquiry");
  expect(await app.page.locator(".choice strong").allTextContents()).toEqual([
    "Pinned",
    "Banned",
    "Restored",
  ]);
  expect(await app.text()).toContain("Prosecutors opened an inquiry on Wednesday");
  await app.page.getByText(/no longer has .*salience/).waitFor();
  const { concepts } = records.settings.tunings.default.weights;
  expect(Number(await app.field("Weight of concepts").getAttribute("aria-valuetext"))).toBeCloseTo(
    concepts,
    1,
  );

  await install(version + 1);
  await app.page.getByRole("alert").getByText("A later version of mas").waitFor();
});
