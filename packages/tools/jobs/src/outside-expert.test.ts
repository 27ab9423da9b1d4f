import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { loadExpert } from "./outside-expert.js";

const EXPERT = 'export default { name: "mine", version: "1.0.0", model: null };';
const manifest = (fields: object) => JSON.stringify({ name: "@me/mine", type: "module", ...fields });

function folderWith(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), "mas-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

it.each([
  ["./mine.mjs", "", {}, "mine.mjs"],
  ["./mine", "mine/", { exports: { import: "./dist/x.js" } }, "dist/x.js"],
  ["mine/", "mine/", { main: "x.js" }, "x.js"],
  ["@me/mine", "node_modules/@me/mine/", { exports: { import: "./x.js" } }, "x.js"],
])("finds %s from the user's folder", async (specifier, place, fields, entry) => {
  const folder = folderWith({ [`${place}package.json`]: manifest(fields), [place + entry]: EXPERT });
  expect((await loadExpert(specifier, folder)).expert.name).toBe("mine");
});

it("gives a digest that follows the expert's own imports, wherever it lies", async () => {
  const digestWith = async (helper: string) => {
    const folder = folderWith({ "x.mjs": `import "./lib/helper.mjs"; ${EXPERT}`, "lib/helper.mjs": helper });
    return (await loadExpert("./x.mjs", folder)).digest;
  };
  expect(await digestWith("1")).toBe(await digestWith("1"));
  expect(await digestWith("1")).not.toBe(await digestWith("2"));
});

it.each([
  ["absent", /Cannot find the expert absent/],
  ["./unbuilt", /\.\/unbuilt has no module.*Build it/],
  ["./throws.mjs", /\.\/throws\.mjs failed to load: no/],
  ["./empty.mjs", /\.\/empty\.mjs is not an expert/],
])("says what is wrong with %s", async (specifier, message) => {
  const folder = folderWith({
    "unbuilt/package.json": manifest({ exports: "./dist/x.js" }),
    "throws.mjs": 'throw new Error("no");',
    "empty.mjs": "export const name = 1;",
  });
  await expect(loadExpert(specifier, folder)).rejects.toThrow(message);
});
