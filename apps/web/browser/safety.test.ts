import { get } from "node:http";
import { expect } from "vitest";
import { test } from "./site.fixture.js";

test("keeps markup in a document, a title, a file name or a query as text", async ({ site, visit }) => {
  const app = await visit();
  const markup = "<img src=x onerror=alert(1) data-planted>";
  await app.addFiles({
    [`${markup}.txt`]: `The sign on the old ferry read ${markup} in red paint.`,
    [`${markup}.pdf`]: "not a PDF",
    "titled.jsonl": JSON.stringify({ title: markup, text: "The island ferry will stop running in winter." }),
  });
  await app.field("Query").fill(markup);
  await expect.poll(() => app.page.getByRole("alert").textContent()).toContain(`${markup}.pdf`);
  await app.field("Document").selectOption({ index: 0 });
  await app.field("Shorten sentences").uncheck();
  await app.button("Pin this sentence").click();
  await expect.poll(() => app.text()).toContain(markup);
  expect(await app.page.locator(".article").textContent()).toContain(markup);

  const report = await site.browser.newPage();
  await report.setContent(await app.download("HTML"));
  expect(await report.locator("body").textContent()).toContain(markup);
  expect(await report.locator("[data-planted]").count()).toBe(0);
  await report.close();
  for (const open of [app.tab("Source"), app.tab("Why"), app.button("Compare")]) {
    await open.click();
    expect(await app.page.locator("[data-planted]").count()).toBe(0);
  }
});

test("serves nothing outside the site's folder", async ({ site }) => {
  // `fetch` would tidy these paths before it sent them.
  const statusOf = (path: string) =>
    new Promise((resolve, reject) => {
      get(site.url, { path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
    });
  expect(await statusOf("/index.html")).toBe(200);
  for (const up of ["../", "%2e%2e/", "..%2f", "..%5c", "..\\"]) {
    for (const levels of [1, 2, 3, 4]) {
      expect(await statusOf(`/${up.repeat(levels)}package.json`)).toBeGreaterThanOrEqual(400);
    }
  }
});
