import { readdirSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { BRIDGE, enterFolder, FERRY, filesIn, jsonLines, mas, write } from "../cli.fixture.js";

const BATCH = "batch in.jsonl --out run --jobs 1 --method lead";
const clusterOf = (id: string, text = BRIDGE) => ({ id, documents: [text] });

describe("mas batch", () => {
  it("writes one sentence a line, for a file of clusters or a folder of folders", async () => {
    enterFolder({ "in.jsonl": jsonLines(clusterOf("a", `${BRIDGE} ${FERRY}`)), "corpus/b/1.txt": FERRY });
    expect((await mas(BATCH)).status).toBe(0);
    expect((await mas(BATCH.replace("in.jsonl", "corpus"))).status).toBe(0);
    expect(filesIn("run")).toEqual({ "a.txt": `${BRIDGE}\n${FERRY}\n`, "b.txt": `${FERRY}\n` });
  });

  it("refuses to write among the articles", async () => {
    enterFolder({ "a/1.txt": BRIDGE });
    expect((await mas("batch . --out run")).status).toBe(2);
    expect(readdirSync(".")).toEqual(["a"]);
  });

  it("names other formats by their extension", async () => {
    enterFolder({ "in.jsonl": jsonLines(clusterOf("a")) });
    await mas(`${BATCH} --format json`);
    expect(JSON.parse(filesIn("run")["a.json"]).text).toBe(BRIDGE);
  });

  it("reports a bad cluster, finishes the rest and fails", async () => {
    enterFolder({
      "in.jsonl": `${jsonLines(clusterOf("a"), { id: "b" })}{"id":\n${jsonLines(clusterOf("c"))}`,
    });
    const { status, stderr } = await mas(`${BATCH} --quiet`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/line 2.*\n.*line 3.*\n.*2 of 4 clusters failed/);
    expect(Object.keys(filesIn("run"))).toEqual(["a.txt", "c.txt"]);
  });

  it("stops at once for an option that is wrong for every cluster", async () => {
    enterFolder({ "in.jsonl": jsonLines(clusterOf("a"), clusterOf("b")) });
    const { status, stderr } = await mas(`${BATCH} --method icsi --without nobody`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^[^\n]+nobody[^\n]+\n$/);
  });

  it("keeps every id inside the folder, and lets none overwrite another", async () => {
    const clusters = [
      clusterOf("../up"),
      clusterOf("Storm"),
      clusterOf("storm", FERRY),
      clusterOf("Storm", FERRY),
    ];
    enterFolder({ "in.jsonl": jsonLines(...clusters) });
    const { status, stderr } = await mas(BATCH);
    expect(status).toBe(1);
    expect(stderr).toMatch(/storm: An earlier cluster has this id/);
    expect(readdirSync(".")).toEqual(["in.jsonl", "run"]);
    expect(filesIn("run")).toEqual({ "%2E.%2Fup.txt": `${BRIDGE}\n`, "Storm.txt": `${BRIDGE}\n` });
  });

  it.each([
    ["nothing changed", "", () => {}, 0],
    ["an option changed", " --words 50", () => {}, 2],
    ["the query changed", " --query ferry", () => {}, 2],
    [
      "a cluster changed",
      "",
      () => write({ "in.jsonl": jsonLines(clusterOf("a", FERRY), clusterOf("b")) }),
      1,
    ],
    ["a model changed", "", () => write({ "models/extra.json": "[]" }), 2],
    ["a summary was edited", "", () => write({ "run/a.txt": "The Orrin" }), 1],
    ["a summary was deleted", "", () => rmSync("run/b.txt"), 1],
  ])("resumes when %s", async (_, flags, change, redone) => {
    enterFolder({ "in.jsonl": jsonLines(clusterOf("a"), clusterOf("b")), "models/extra.json": "{}" });
    await mas(`${BATCH} --models models`);
    change();
    const { stderr } = await mas(`${BATCH} --models models${flags}`);
    expect(stderr).toContain(`${redone} written to run, ${2 - redone} already there`);
  });

  it("does not leave an earlier run's summary in the place of one that failed", async () => {
    enterFolder({ "in.jsonl": jsonLines(clusterOf("a")) });
    await mas(BATCH);
    expect((await mas(`${BATCH} --words 2`)).status).toBe(1);
    expect(filesIn("run")).toEqual({});
    expect(filesIn("run/.mas")["a.txt.old"]).toBe(`${BRIDGE}\n`);
  });
});
