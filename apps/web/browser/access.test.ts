import { METHODS } from "@mas/summarize";
import axe from "axe-core";
import { expect } from "vitest";
import { MIXED, tableOf } from "./news.fixture.js";
import { test } from "./site.fixture.js";
import { DESKTOP, PHONE, type Visit } from "./visit.js";

/** The schemes differ only in their colours, which one browser is enough to check. */
const SCHEMES = process.env.MAS_BROWSER === "firefox" ? ["light"] : ["light", "dark"];

async function audit({ page }: Visit, screen: string) {
  const findings = [];
  for (const colorScheme of SCHEMES) {
    await page.evaluate(
      (scheme) => document.documentElement.style.setProperty("color-scheme", scheme),
      colorScheme,
    );
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    findings.push(
      ...violations.map(({ id, nodes }) => `${screen}, ${colorScheme}: ${id} at ${nodes[0].html}`),
    );
  }
  expect(findings).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

test.for([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
])("has no finding from axe and no sideways scroll on %s, light or dark", async ([, device], { visit }) => {
  const app = await visit(device);
  await app.page.evaluate(axe.source);
  const { y } = await app.sentences.first().boundingBox();
  expect(y).toBeLessThan(0.75 * device.viewport.height);

  for (const fold of await app.page.locator(".fold > summary").all()) {
    if (device === PHONE) await fold.click();
  }
  await app.addFiles({ "old.txt": Buffer.from("Le café", "latin1") });
  await app.openExperts();
  await app.chooseShortened();
  await app.button("Pin this sentence").click();
  await app.settled();
  const mark = await app.page.locator(".article mark").boundingBox();
  expect(mark.y).toBeGreaterThan(0);
  expect(mark.y).toBeLessThan(device.viewport.height);
  await audit(app, "source");

  expect(await app.isInView(app.tab("Why"))).toBe(true);
  await app.tab("Why").click();
  await app.page.getByText("Read the others").click();
  await audit(app, "why");
  await app.button("Paste text").click();
  await audit(app, "paste");
  await app.button("Cancel").click();
  await app.button("Compare").click();
  await app.page.getByLabel("Reference summary").fill("A ship struck the bridge.");
  await expect.poll(() => app.page.locator(".rouge").count()).toBe(METHODS.length);
  await audit(app, "compare");
  await app.page.evaluate(() => scrollTo(0, 0));
  expect(await app.isInView(app.button("Compare"))).toBe(true);

  await app.button("Summary").click();
  await app.addFiles({ "news.jsonl": tableOf(MIXED) });
  await app.page.getByRole("list", { name: "Stories" }).waitFor();
  await audit(app, "stories");
});

test("can be checked and steered by keyboard alone, and never loses the focus", async ({ visit }) => {
  const app = await visit();
  const { keyboard } = app.page;
  const tabTo = async (target, key = "Tab") => {
    for (let presses = 0; presses < 60; presses++) {
      await keyboard.press(key);
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`The Tab key never reaches ${target}.`);
  };
  const press = async (target, key) => {
    await tabTo(target, key);
    await keyboard.press("Enter");
  };
  await press(app.page.getByRole("link", { name: "Skip to the summary" }));
  await press(app.sentences.nth(1));
  await app.page.getByText("Sentence 2 of the summary").waitFor();
  await press(app.button("Ban sentence 2"));
  await app.settled();
  const hasFocusIn = (list) => list.evaluate((element) => element.contains(document.activeElement));
  expect(await hasFocusIn(app.page.getByRole("list", { name: "Sentences" }))).toBe(true);
  await press(app.button(/^Allow: /), "Shift+Tab");
  await app.settled();
  expect(await hasFocusIn(app.page.locator(".line").first())).toBe(true);
  await press(app.button("Ban sentence 2"));
  await app.settled();

  await app.page.getByText("Not in the summary").waitFor();
  await press(app.button("Pin this sentence"));
  await app.page.getByText(/Sentence \d+ of the summary/).waitFor();
  const before = await app.page.locator(".article mark").textContent();
  const isLast = await app.page.locator(".article mark").evaluate((mark) => !mark.nextElementSibling);
  await press(app.button(isLast ? "Previous sentence" : "Next sentence"), "Shift+Tab");
  await expect.poll(() => app.page.locator(".article mark").textContent()).not.toBe(before);

  await tabTo(app.tab("Source"), "Shift+Tab");
  await keyboard.press("ArrowRight");
  await app.page.getByRole("tabpanel", { name: "Why" }).waitFor();
});
