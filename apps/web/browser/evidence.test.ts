import { readdirSync } from "node:fs";
import { rouge } from "@mas/eval";
import { METHODS } from "@mas/summarize";
import { expect } from "vitest";
import { cliSummary, test } from "./site.fixture.js";
import { EXAMPLE, mas } from "./site.js";

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu);

test("shows each sentence in its source, with dropped words struck through, and why it is there", async ({
  visit,
}) => {
  const app = await visit({ viewport: { width: 1280, height: 600 } });
  await app.useMethod("coverage");
  await app.chooseShortened();
  const summary = await app.summary();
  const mark = app.page.locator(".article mark");
  for (const [at, { source }] of summary.sentences.entries()) {
    await app.sentences.nth(at).click();
    const shown = await mark.evaluate((element) => {
      const [box, frame] = [element, element.closest(".article")].map((node) => node.getBoundingClientRect());
      const copy = element.cloneNode(true) as Element;
      for (const inserted of copy.querySelectorAll("ins")) inserted.remove();
      return { source: copy.textContent, inView: box.top >= frame.top - 1 && box.top < frame.bottom };
    });
    expect(shown).toEqual({ source: source.text, inView: true });
  }

  const at = summary.sentences.findIndex(({ rules }) => rules.length > 0);
  const sentence = summary.sentences[at];
  await app.sentences.nth(at).click();
  const left = await mark.evaluate((element) =>
    [...element.childNodes].map((node) => (node.nodeName === "DEL" ? " " : node.textContent)).join(""),
  );
  expect(wordsOf(left).sort()).toEqual(wordsOf(sentence.text).sort());

  await app.tab("Why").click();
  const why = app.page.getByRole("region", { name: "Reasons" });
  expect(await why.textContent()).toMatch(/best score/i);
  expect(await app.isInView(why.locator(".dropped .words").first())).toBe(true);
  await app.button("Show every node").click();
  const leaves = await why.locator("svg .words").allTextContents();
  expect(leaves.join("")).toBe(sentence.source.text.replace(/\s/g, ""));
  expect(await why.locator(".chosen code").allTextContents()).toEqual(expect.arrayContaining(sentence.rules));
  expect(await why.getByRole("rowheader").allTextContents()).toEqual(
    expect.arrayContaining(Object.keys(sentence.scores)),
  );
  for (const [name, covered] of [
    ["Concepts covered", true],
    ["Concepts missed", false],
  ] as const) {
    const expected = summary.concepts.filter((concept) => concept.covered === covered);
    expect(await why.getByRole("list", { name }).getByRole("listitem").count()).toBe(expected.length);
  }
  expect(summary.concepts.length).toBeGreaterThan(0);

  await app.tab("Source").click();
  await app.useMethod("ness2");
  const text = "The council voted on Monday to close the old bridge to heavy lorries.";
  await app.addFiles({ "dated.jsonl": JSON.stringify({ date: "2021-03-10", text }) });
  await expect.poll(() => mark.locator("ins").allTextContents()).toEqual(["in March 2021"]);
  expect(await mark.locator("del").allTextContents()).toEqual(["on Monday"]);
});

test("compares the methods, with ROUGE against a pasted reference", async ({ visit }) => {
  const app = await visit();
  await app.button("Compare").click();
  const reference = "A cargo ship lost power and struck the Tamsin Bridge, closing the port for weeks.";
  await app.page.getByLabel("Reference summary").fill(reference);
  const cards = app.page.getByRole("article");
  await expect.poll(() => cards.locator(".rouge").count()).toBe(METHODS.length);
  for (const card of await cards.all()) {
    const { rouge2, rougeSU4 } = rouge(await card.locator(".prose").textContent(), [reference]);
    const expected = [rouge2, rougeSU4].map(({ recall }) => (recall * 100).toFixed(1));
    expect(await card.getByRole("definition").allTextContents()).toEqual(expected);
  }
  await app.page.getByLabel("Reference summary").fill("word ".repeat(30_000));
  const refusal = app.page.locator(".reference").getByRole("alert");
  expect(await refusal.textContent()).toMatch(/^The reference cannot be scored\. [^-]*$/);
  expect(await app.page.getByRole("alert").count()).toBe(1);

  const { text } = await cliSummary([".", "--method", "ness2"]);
  expect(
    await app.page.getByRole("article", { name: "NESS2", exact: true }).locator(".prose").textContent(),
  ).toBe(text);
  await app.field("Query").fill("salvage");
  await app.page.getByRole("article", { name: "Lead" }).getByText("ignores the query").waitFor();
  await app.field("Query").fill("");
  // The cards move while they are filled again, and a click may miss.
  await app.page.getByText("ignores the query").first().waitFor({ state: "detached" });
  await expect.poll(() => app.page.locator('[aria-busy="true"]').count()).toBe(0);
  await app.button("Use NESS2").click();
  await expect.poll(() => app.text()).toBe(text);
});

test("downloads what the CLI writes, keeps a draft that the user takes, and shows sections and other languages", async ({
  visit,
}) => {
  const app = await visit();
  for (const format of ["Markdown", "HTML"]) {
    expect(await app.download(format)).toBe(await mas(["summarize", ".", "--format", format.toLowerCase()]));
  }
  const { text, drafts } = await app.summary();
  await app.tab("Why").click();
  await app.page.getByText("Read the others").click();
  expect(await app.page.getByRole("list", { name: "Drafts" }).getByRole("listitem").count()).toBe(
    drafts.length,
  );
  await app.button("Take draft 2").click();
  await app.reload();
  expect(await app.sentences.allTextContents()).toEqual(drafts[1].sentences.map(({ text }) => text));
  await app.button("Go back to the best draft").click();
  expect((await app.summary()).text).toBe(text);

  await app.addFiles({
    "report.md": "# Ferry\n\n## Results\n\nThe island ferry will stop running in winter.",
  });
  await expect.poll(() => app.page.locator(".line .when").allTextContents()).toEqual(["§ Results"]);

  await app.button("Remove all").click();
  const [first, second] = [
    "توقفت العبارة عن العمل في الشتاء لأن محركها قديم، فهل تعود في الربيع؟",
    "قال المجلس إن السكان طلبوا شراء قارب جديد للجزيرة.",
  ];
  await app.addFiles({ "ferry.txt": `${first} ${second}` });
  await app.tab("Source").click();
  await app.page.getByRole("status").getByText("in Arabic").waitFor();
  expect(await app.page.locator(".article mark").textContent()).toBe(first);
  for (const text of [app.sentences.first(), app.page.locator(".article .prose")])
    expect(await text.evaluate((element) => [element.lang, getComputedStyle(element).direction])).toEqual([
      "ar",
      "rtl",
    ]);
});

test("opens on the example, and follows the budget, the query and the known documents as the CLI does", async ({
  visit,
}) => {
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
  await expect.poll(() => app.sentences.allTextContents()).toEqual(focused.sentences.map(({ text }) => text));
});
