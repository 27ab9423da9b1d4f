import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readPaths } from "@mas/read/node";
import { expertsOf } from "@mas/summarize";
import { summarize } from "@mas/summarize/node";
import { expect, test } from "vitest";
import { cliSummary, useSite } from "./site.fixture.js";
import { EXAMPLE } from "./site.js";

const { visit } = useSite();
const sourcesOf = (summary) => summary.sentences.map(({ source }) => source.text);

test("bans and pins sentences, and says when the pins exceed the budget", async () => {
  const app = await visit();
  const first = await app.summary();
  await app.button("Ban sentence 1").click();
  expect(sourcesOf(await app.summary())).not.toContain(first.sentences[0].source.text);
  await app.button(/^Allow: /).click();
  expect(await app.summary()).toEqual(first);

  const pinned: string[] = [];
  for (let pins = 0; pins < 2; pins++) {
    await app.page.locator(".article .unused").last().click();
    pinned.push(await app.page.locator(".article mark").innerText());
    await app.button("Pin this sentence").click();
    expect(sourcesOf(await app.summary())).toEqual(expect.arrayContaining(pinned));
  }
  await app.setBudget(3);
  await expect
    .poll(() => app.page.getByRole("alert").textContent())
    .toMatch(/pinned does not fit in 3 words/);
  await app.setBudget(100);
  await app.button("Undo all").click();
  expect(await app.summary()).toEqual(first);
  expect(await app.page.getByRole("alert").count()).toBe(0);
});

test("restores a dropped phrase within the budget", async () => {
  const app = await visit();
  await app.useMethod("ma-ilp");
  await app.page.locator(".lines li:has(.cuts) .sentence").first().click();
  const phrase = await app.page.locator(".changes del").first().innerText();
  await app.button(`Restore: ${phrase}`).first().click();
  expect((await app.summary()).words).toBeLessThanOrEqual(100);
  expect((await app.page.locator(".selected .sentence").innerText()).toLowerCase()).toContain(
    phrase.toLowerCase(),
  );
});

test("switches an expert off, changes a weight, and keeps sentences whole", async () => {
  const app = await visit();
  await app.useMethod("ma-ilp");
  await app.field("lexical").uncheck();
  expect(await app.summary()).toEqual(await cliSummary([".", "--method", "ma-ilp", "--without", "lexical"]));

  await app.button("Reset the experts").click();
  await app.field("Shorten sentences").uncheck();
  await app.field("Weight of bigrams").fill("-3");
  const usual = expertsOf("ma-ilp").find(({ name }) => name === "bigrams");
  const documents = await readPaths(
    readdirSync(EXAMPLE)
      .sort()
      .map((name) => join(EXAMPLE, name)),
  );
  const expected = await summarize(documents, {
    method: "ma-ilp",
    extractive: true,
    weights: { bigrams: usual.weight / 8 },
  });
  const scored = ({ sentences }) => sentences.map(({ text, scores }) => ({ text, scores }));
  expect(scored(await app.summary())).toEqual(scored(expected));
});
