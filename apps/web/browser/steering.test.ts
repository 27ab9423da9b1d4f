import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readPaths } from "@mas/read/node";
import { expertsOf } from "@mas/summarize";
import { summarize } from "@mas/summarize/node";
import { expect } from "vitest";
import { AVALANCHE, AVALANCHE_LEAD, tableOf } from "./news.fixture.js";
import { cliSummary, folderOf, test } from "./site.fixture.js";
import { EXAMPLE } from "./site.js";
import { PHONE } from "./visit.js";

const sourcesOf = (summary) => summary.sentences.map(({ source }) => source.text);

test("bans and pins sentences, and says when a budget is refused or the pins exceed it", async ({
  visit,
}) => {
  const app = await visit();
  await app.setBudget(0);
  expect(await app.page.locator(".budget").getByRole("alert").textContent()).toContain("It stays at 100.");
  expect(await app.field("Exact number of words").inputValue()).toBe("100");
  const first = await app.summary();
  // The engine reports its stages through a message port.
  const stages = await app.page.evaluateHandle(() => {
    const [seen, { start }] = [new Set(), MessagePort.prototype];
    MessagePort.prototype.start = function () {
      this.addEventListener("message", ({ data }) => seen.add(data.argumentList?.[0]?.value.stage));
      start.call(this);
    };
    return seen;
  });
  const stagesRun = () => stages.evaluate((seen) => [...seen]);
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
  const wordings = await app.page.locator(".line:has([aria-pressed=true]) .sentence").allTextContents();
  expect(wordings).toHaveLength(2);
  expect(await stagesRun()).toContain("solve");
  expect(await stagesRun()).not.toContain("split");
  await app.setBudget(300);
  await app.settled();
  await expect.poll(stagesRun).toContain("split");
  expect(await app.sentences.allTextContents()).toEqual(expect.arrayContaining(wordings));

  await app.setBudget(3);
  await expect
    .poll(() => app.page.locator("#summary").getByRole("alert").textContent())
    .toMatch(/pinned does not fit in 3 words/);
  await app.page.locator(".article .unused").first().click();
  await app.button("Pin this sentence").click();
  await app.page.getByRole("region", { name: "Selected sentence" }).getByText("does not fit").waitFor();
  await app.setBudget(100);
  await app.button("Undo all").click();
  expect(await app.summary()).toEqual(first);
  expect(await app.page.getByRole("alert").count()).toBe(0);
});

test("restores a dropped phrase once, and keeps a pin's wording through a ban and a new budget", async ({
  visit,
}) => {
  const app = await visit();
  await app.useMethod("coverage");
  await app.chooseShortened();
  const selected = app.page.locator(".selected .sentence");
  const wording = await selected.innerText();
  const phrase = await app.page.locator(".changes del").first().innerText();
  await app.doubleClick(app.button(`Restore: ${phrase}`).first());
  await app.settled();
  expect((await selected.innerText()).toLowerCase()).toContain(phrase.toLowerCase());
  await app.button("Pin this sentence").click();
  await app.button(/^Stop restoring/).click();
  await expect.poll(() => selected.innerText()).toBe(wording);
  expect(await app.page.locator(".choice .clipped").allTextContents()).toEqual([wording]);

  await app.button("Ban this sentence").click();
  await app.page.getByText("Not in the summary").waitFor();
  await app.button(/^Allow: /).click();
  await app.button(/^Unpin: /).waitFor();
  for (const words of [300, wording.split(" ").length]) {
    await app.setBudget(words);
    await app.settled();
    expect(await selected.innerText()).toBe(wording);
  }
  await app.tab("Why").click();
  expect(await app.page.locator(".proof").textContent()).toContain("follow your choices");
});

test("steers dated news with a wire copy: an edited date, a ban, and a pin that needs its context", async ({
  visit,
}) => {
  const app = await visit(PHONE);
  await app.addFiles({ "news.jsonl": tableOf(AVALANCHE) });
  const choose = (words: string) => app.chooseInSource(0, words);
  await choose("struck the ski village");
  await app.button("Pin this sentence").click();
  await app.settled();
  await app.button(/^Restore: .*Sunday/).click();
  await expect
    .poll(() => app.page.locator(".selected .sentence").innerText())
    .toMatch(/on Sunday\b(?!, Feb)/);
  await app.button("Ban this sentence").click();
  expect(sourcesOf(await app.summary())).not.toContain(AVALANCHE_LEAD);

  await choose("remain in hospital");
  await app.button("Pin this sentence").click();
  await expect.poll(() => app.text()).toMatch(/Nine guests.*Two of them/);
  await choose("Nine guests");
  await app.button("Ban this sentence").click();
  await expect.poll(() => app.isInView(app.page.getByText(/“them” lacks the context/))).toBe(true);
});

test("prints short input whole and says so, and leaves no sentence without its context after a ban", async ({
  visit,
}) => {
  const app = await visit();
  const [lead, context, leaning] = [
    "An avalanche buried a hotel in Orlen.",
    "Nine guests were pulled alive from the snow.",
    "Two of them remain in hospital.",
  ];
  await app.paste(`${lead} ${context} ${leaning}`);
  await expect.poll(() => app.sentences.allTextContents()).toEqual([lead, context, leaning]);
  await app.tab("Why").click();
  expect(await app.page.locator(".proof").textContent()).toMatch(/^The input fits/);
  await app.button("Ban sentence 2").click();
  await expect.poll(() => app.text()).toBe(lead);
});

test("lists in Why the experts that are on, shows one of weight zero as off, and keeps the tuning through Compare", async ({
  visit,
}) => {
  const app = await visit();
  await app.openExperts();
  // The summary's scores are listed even for a sentence that is not in it.
  await app.page.locator(".article .unused").last().click();
  await app.tab("Why").click();
  const listed = () => app.page.locator(".scores tbody th").allTextContents();
  const asked = expertsOf("default").filter(({ weight }) => weight > 0);
  expect(await listed()).toEqual(asked.map(({ name }) => name));

  await app.field("Query").fill("What caused the power failure?");
  const focus = app.page.locator(".scores tr", { has: app.page.getByText("focus", { exact: true }) });
  await expect.poll(() => focus.getByRole("cell").last().textContent()).toMatch(/[1-9]/);

  for (const name of ["concepts", "worth"]) await app.field(name).uncheck();
  const left = asked.map(({ name }) => name).filter((name) => !["concepts", "worth"].includes(name));
  await expect.poll(listed).toEqual(left);

  await app.field("Query").fill("");
  await app.button("Reset the experts").click();
  await expect.poll(() => focus.getByRole("cell").last().textContent()).not.toMatch(/[1-9]/);
  const experts = expertsOf("default");
  for (const { name, weight, description } of experts) {
    expect(await app.field(name).isChecked()).toBe(weight > 0);
    expect(await app.page.locator(".experts").textContent()).toContain(description);
  }
  const [{ name }] = experts;
  await app.field(`Weight of ${name}`).press("Home");
  expect(await app.field(name).isChecked()).toBe(false);
  const tuned = await app.summary();
  expect(tuned).toEqual(await cliSummary([".", "--without", name]));

  await app.button("Compare").click();
  await app.button("Use Default").click();
  expect(await app.summary()).toEqual(tuned);
});

test("switches each of the default's experts over, and gets what the library gives", async ({ visit }) => {
  const app = await visit();
  const files = { "news.jsonl": tableOf(AVALANCHE) };
  const documents = await readPaths([await folderOf(files)]);
  await app.addFiles(files);
  await app.openExperts();
  for (const { name, weight } of expertsOf("default")) {
    await app.field(name).click();
    const shown = Number(await app.field(`Weight of ${name}`).getAttribute("aria-valuetext")) || 0;
    expect(shown > 0).toBe(weight === 0);
    const { text } = await summarize(documents, { weights: { [name]: shown } });
    await app.settled();
    expect(await app.text(), name).toBe(text);
    await app.field(name).click();
  }
  expect(await app.button("Reset the experts").count()).toBe(0);
});

test("switches an expert off, changes a weight, and keeps sentences whole", async ({ visit }) => {
  const app = await visit();
  await app.useMethod("ma-ilp");
  expect(await app.field("lexical").isVisible()).toBe(false);
  await app.openExperts();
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
