import { get } from "node:http";
import { expect, test } from "vitest";
import { useSite } from "./site.fixture.js";
import { Visit } from "./visit.js";

const { site, visit } = useSite();

test("keeps markup in a document, a title, a file name or a query as text", async () => {
  const app = await visit();
  const markup = "<img src=x onerror=alert(1) data-planted>";
  await app.addFiles({
    [`${markup}.txt`]: `The sign on the old ferry read ${markup} in red paint.`,
    [`${markup}.pdf`]: "not a PDF",
    "titled.jsonl": JSON.stringify({ title: markup, text: "The island ferry will stop running in winter." }),
  });
  await app.field("Query").fill(markup);
  await expect.poll(() => app.page.getByRole("alert").textContent()).toContain(`${markup}.pdf`);
  await app.field("Document").selectOption({ label: `${markup}.txt` });
  await app.field("Shorten sentences").uncheck();
  await app.button("Pin this sentence").click();
  await expect.poll(() => app.text()).toContain(markup);
  expect(await app.page.locator(".article").textContent()).toContain(markup);

  const report = await site().browser.newPage();
  await report.setContent(await app.download("HTML"));
  expect(await report.locator("body").textContent()).toContain(markup);
  expect(await report.locator("[data-planted]").count()).toBe(0);
  await report.close();
  for (const open of [app.tab("Source"), app.tab("Why"), app.button("Compare")]) {
    await open.click();
    expect(await app.page.locator("[data-planted]").count()).toBe(0);
  }
});

test("lets neither the page nor its workers reach another origin", async () => {
  const app = await Visit.open(site());
  // This test's own server under its other name, which the browser counts as another origin.
  const other = new URL(site().url);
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
  await app.page.close();
});

test("serves nothing outside the site's folder", async () => {
  // `fetch` would tidy these paths before it sent them.
  const statusOf = (path: string) =>
    new Promise((resolve, reject) => {
      get(site().url, { path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
    });
  expect(await statusOf("/index.html")).toBe(200);
  for (const up of ["../", "%2e%2e/", "..%2f", "..%5c", "..\\"]) {
    for (const levels of [1, 2, 3, 4]) {
      expect(await statusOf(`/${up.repeat(levels)}package.json`)).toBeGreaterThanOrEqual(400);
    }
  }
});
