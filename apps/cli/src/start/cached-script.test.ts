import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { enterFolder } from "../cli.fixture.js";
import { loadCachedScript } from "./cached-script.js";

const scriptGiving = (word: string) =>
  `(function(module,require,url){module.exports=()=>["${word}",require("node:path").basename(url)]})`;
const load = () => loadCachedScript<() => string[]>(resolve("script.js"), "cache/code.bin");

function cached() {
  enterFolder({ "script.js": scriptGiving("old’") });
  const first = load();
  expect([first.isFromCache, first.evaluate()()]).toEqual([false, ["old’", "script.js"]]);
  first.saveCache();
}

it("runs from the cache that it saved", () => {
  cached();
  const { isFromCache, evaluate } = load();
  expect([isFromCache, evaluate()()]).toEqual([true, ["old’", "script.js"]]);
  expect(readdirSync("cache")).toEqual(["code.bin"]);
});

it("passes over the cache of another script of the same length", () => {
  cached();
  writeFileSync("script.js", scriptGiving("new’"));
  const { isFromCache, evaluate } = load();
  expect([isFromCache, evaluate()()[0]]).toEqual([false, "new’"]);
});

it.each([
  ["empty", () => ""],
  ["cut short", (bytes: Buffer) => bytes.subarray(0, -40)],
  ["damaged", (bytes: Buffer) => bytes.fill(7, 60, 90)],
])("replaces a cache that is %s", (_, spoil) => {
  cached();
  writeFileSync("cache/code.bin", spoil(readFileSync("cache/code.bin")));
  const script = load();
  expect([script.isFromCache, script.evaluate()()[0]]).toEqual([false, "old’"]);
  script.saveCache();
  expect(load().isFromCache).toBe(true);
});

it("runs where no cache can be written", () => {
  enterFolder({ "script.js": scriptGiving("old"), cache: "a file in the folder's place" });
  load().saveCache();
  expect(existsSync("cache/code.bin")).toBe(false);
  expect(load().evaluate()()[0]).toBe("old");
});
