import { readFileSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BRIDGE, EXAMPLES, enterFolder, FERRY, filesIn, mas } from "../cli.fixture.js";

const FERRY_LOVER = `export default { name: "ferries", version: "1.0.0", model: null,
  advise: ({ forests }) => ({
    scores: new Map(forests.filter(({ sentence }) => /ferry/.test(sentence.text)).map(({ root }) => [root, 100])),
  }),
};`;

describe("mas summarize", () => {
  it("summarizes the example articles within the budget", async () => {
    const { status, stdout } = await mas("summarize --words 60 --format json", `${EXAMPLES}/articles`);
    expect(status).toBe(0);
    const summary = JSON.parse(stdout);
    expect(summary.text).toMatch(/Tamsin Bridge/);
    expect(summary.words).toBeLessThanOrEqual(60);
  });

  it("prints each format, and the explanation without colour in a pipe", async () => {
    enterFolder({ "a.txt": BRIDGE });
    const print = async (flags: string) => (await mas(`summarize a.txt --method lead ${flags}`)).stdout;
    expect(await print("--format text")).toBe(`${BRIDGE}\n`);
    expect(await print("--format markdown")).toContain("a.txt");
    expect(await print("--format html")).toMatch(/^<!doctype html>/i);
    expect(await print("--explain")).toContain("a.txt");
    expect(await print("--explain")).not.toContain("\x1b");
  });

  it("warns on standard error, without control codes, unless told to be quiet", async () => {
    enterFolder({ "a.txt": BRIDGE, "blank\x1b[2J.txt": "\n" });
    const loud = await mas("summarize . --method lead");
    expect(loud.stderr).toMatch(/^mas: warning: .*blank.\[2J\.txt.*\n$/);
    expect(loud.stderr).not.toContain("\x1b");
    expect(await mas("summarize . --method lead --quiet")).toEqual({ ...loud, stderr: "" });
  });

  it("replaces --output only when it has a summary", async () => {
    enterFolder({ "a.txt": BRIDGE, "out/summary.txt": "earlier" });
    expect((await mas("summarize a.txt --extractive --words 2 -o out/summary.txt")).status).toBe(1);
    expect(readFileSync("out/summary.txt", "utf8")).toBe("earlier");
    expect(await mas("summarize a.txt --method lead -o out/summary.txt")).toMatchObject({
      status: 0,
      stdout: "",
    });
    expect(filesIn("out")).toEqual({ "summary.txt": `${BRIDGE}\n` });
  });

  it("overwrites no article that a folder leads to", async () => {
    enterFolder({ "in/deep/a.txt": BRIDGE, "in/.last": "earlier", "store/b.txt": FERRY, "c.txt": FERRY });
    symlinkSync("../store/b.txt", "in/b.txt");
    symlinkSync("..", "in/deep/round");
    for (const line of ["in -o in/deep/a.txt", "in -o store/b.txt", "c.txt --known in -o in/b.txt"]) {
      expect(await mas(`summarize ${line}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("also an input, by way of in."),
      });
    }
    for (const output of ["in/.last", "in/new.txt", "c.txt"])
      expect((await mas(`summarize in --method lead -o ${output}`)).status).toBe(0);
  });

  it("takes bracketed trees in place of text", async () => {
    enterFolder({ "a.mrg": "(S (NP (DT The) (NN bridge)) (VP (VBD did) (RB n't) (VP (VB fall))) (. .))" });
    expect((await mas("summarize a.mrg --trees --extractive")).stdout).toBe("The bridge didn't fall.\n");
  });

  it("warns of a model file that nothing would read", async () => {
    enterFolder({ "a.txt": BRIDGE, "models/saliense.json": "{}" });
    expect(await mas("summarize a.txt --method lead --models models")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/saliense\.json is not used.*salience/),
    });
  });

  it("adds an outside expert at its weight", async () => {
    enterFolder({ "a.txt": `${BRIDGE} ${FERRY}`, "b.txt": BRIDGE, "ferries.mjs": FERRY_LOVER });
    const line = "summarize a.txt b.txt --method icsi --words 12 --expert";
    expect((await mas(line, "./ferries.mjs")).stdout).toBe(`${FERRY}\n`);
    expect((await mas(line, "./ferries.mjs=0.001")).stdout).toBe(`${BRIDGE}\n`);
  });

  it.each([
    ["summarize missing.txt", 1, /missing\.txt.*no such file/],
    ["summarize a.txt --extractive --words 3", 1, /words/],
    ["summarize a.txt --models damaged", 1, /salience\.json is damaged/],
    ["summarize a.txt --models parser", 1, /parser\.bin/],
    ["summarize a.txt --models nowhere", 1, /nowhere.*mas train/],
    ["summarize a.txt --trees", 1, /a\.txt/],
    ["summarize a.txt -o nowhere/out.txt", 1, /Cannot write nowhere.out\.txt/],
    ["summarize a.txt --expert ./throws.mjs", 1, /grumpy.*no advice today/],
    ["summarize a.txt -o a.txt", 2, /also an input/],
    ["summarize a.txt --wrods 5", 2, /Did you mean --words/],
    ["summarise a.txt", 2, /Did you mean summarize/],
    ["summarize", 2, /missing required argument/],
    ["summarize a.txt --words 5001", 2, /1 to 5000/],
    ["summarize a.txt --words 1e2", 2, /whole number/],
    ["summarize a.txt --method best", 2, /ma-ilp/],
    ["summarize a.txt --time-limit 0", 2, /seconds/],
    ["summarize a.txt --without nobody", 2, /nobody/],
    ["summarize a.txt --expert nobody", 2, /Cannot find the expert nobody/],
    ["summarize a.txt --expert ./throws.mjs=heavy", 2, /WEIGHT/],
    ["summarize a.txt --parser stanford", 2, /builtin/],
    ["summarize a.txt --encoding klingon", 2, /klingon/],
    ["summarize a.txt --explain --format json", 2, /--explain/],
    ["summarize a.txt --queue=redis://:hunter2@localhost", 2, /\*\*\*@localhost/],
  ])("answers `%s` with one line and status %i", async (line, expected, message) => {
    enterFolder({
      "a.txt": BRIDGE,
      "damaged/salience.json": "{",
      "parser/parser.bin": "not a model",
      "throws.mjs": `export default { name: "grumpy", version: "1", advise() { throw Error("no advice today") } }`,
    });
    const { status, stdout, stderr } = await mas(line.replace("--models", "--method ma-ilp --models"));
    expect(stderr).toMatch(/^mas: error: [^\n]+\n$/);
    expect(stderr).toMatch(message);
    expect({ status, stdout }).toEqual({ status: expected, stdout: "" });
  });
});

it.each(["summarize", "batch", "train", "eval", "rouge", "ter", "parse", "web"])(
  "shows an example in the help of %s",
  async (command) => {
    const { status, stdout } = await mas(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  mas ${command} `);
  },
);

it("--sentences lifts the word budget, unless --words is given too", async () => {
  enterFolder({ "a.txt": `${BRIDGE} ${FERRY} `.repeat(8) });
  const sentencesWith = async (flags: string) =>
    JSON.parse((await mas(`summarize a.txt --method lead --format json ${flags}`)).stdout).sentences;
  expect(await sentencesWith("--sentences 12")).toHaveLength(12);
  expect(await sentencesWith("--words 30 --sentences 12")).toHaveLength(2);
});
