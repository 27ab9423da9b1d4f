import { describe, expect, it } from "vitest";
import { BRIDGE, enterFolder, FERRY, jsonLines, mas } from "../cli.fixture.js";

describe("mas rouge", () => {
  const files = { "s.txt": "the cat sat down", "r.txt": "the cat sat on the mat", "blank.txt": "\n" };

  it("gives shares in JSON and percentages in text", async () => {
    enterFolder(files);
    expect(JSON.parse((await mas("rouge s.txt r.txt --format json")).stdout).rouge2.recall).toBe(2 / 5);
    expect((await mas("rouge s.txt r.txt --words 3")).stdout).toMatch(/ROUGE-2 +100\.00[\s\S]*words:3/);
  });

  it("names an empty reference", async () => {
    enterFolder(files);
    const { status, stderr } = await mas("rouge s.txt r.txt blank.txt");
    expect(status).toBe(1);
    expect(stderr).toMatch(/blank\.txt: the reference is empty/);
  });
});

describe("mas ter", () => {
  it("pairs lines however they end, and keeps an empty hypothesis", async () => {
    enterFolder({ "h.txt": "\ufeffa b c\r\n\r\n\r\n", "r.txt": "a b d\nx y" });
    const { stdout } = await mas("ter h.txt r.txt --format json");
    expect(JSON.parse(stdout)).toMatchObject({ substitutions: 1, deletions: 2, referenceWords: 5 });
  });

  it("refuses files that do not pair up", async () => {
    enterFolder({ "h.txt": "a\nb\n", "r.txt": "a\n" });
    expect(await mas("ter h.txt r.txt")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/pair up/),
    });
  });
});

describe("mas eval", () => {
  const corpus = jsonLines(
    { id: "a/1", documents: [BRIDGE], references: [BRIDGE] },
    { id: "b", documents: [FERRY], references: [FERRY] },
  );

  it("scores what mas batch wrote, and names what another run lacks", async () => {
    enterFolder({ "in.jsonl": corpus, "half/b.txt": FERRY });
    await mas("batch in.jsonl --out lead --jobs 1 --method lead");
    const { stdout, stderr } = await mas("eval in.jsonl lead half --format json");
    expect(JSON.parse(stdout).runs).toMatchObject([
      { rouge2: { recall: 1 }, rewrites: { sentences: 2, modified: 0 } },
      { rouge2: { recall: 0.5 }, missing: ["a/1"] },
    ]);
    expect(stderr).toMatch(/Missing from half.*a\/1/);
  });

  it("prints a table and its signature, and says when it cut a summary", async () => {
    enterFolder({ "in.jsonl": corpus, "half/b.txt": FERRY });
    const { stdout, stderr } = await mas("eval in.jsonl half --words 5");
    expect(stdout).toMatch(/\| half +\| +50\.00[\s\S]*words:5/);
    expect(stderr).toMatch(/cut to 5 words/);
  });

  it.each([
    ["missing", /not a folder/],
    ["json", /no summaries/],
    ["other", /pairs up/],
  ])("refuses the run folder %s", async (folder, message) => {
    enterFolder({ "in.jsonl": corpus, "json/b.json": "{}", "other/c.txt": FERRY });
    expect(await mas(`eval in.jsonl ${folder}`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
