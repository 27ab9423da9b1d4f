import { readTrees } from "@mas/tree";
import { expect, it } from "vitest";
import { BRIDGE, enterFolder, FERRY, mas } from "../cli.fixture.js";

const wordsOfLines = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => readTrees(line)[0].words);

it("prints one tree a line", async () => {
  enterFolder({ "a.txt": `${BRIDGE} ${FERRY}` });
  const { stdout } = await mas("parse a.txt");
  expect(stdout).toMatch(/^\(S \(NP \(DT The\)/);
  expect(wordsOfLines(stdout).map((words) => words[1])).toEqual(["Orrin", "free"]);
});

it("keeps the given lines and tokens with --tokenized", async () => {
  enterFolder({ "a.txt": "It doesn't ( yet ) work . It may\r\n\r\nGo\thome\r\n" });
  expect(wordsOfLines((await mas("parse --tokenized a.txt")).stdout)).toEqual([
    ["It", "doesn't", "(", "yet", ")", "work", ".", "It", "may"],
    ["Go", "home"],
  ]);
});
