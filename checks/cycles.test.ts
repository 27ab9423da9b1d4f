import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspacesIn } from "../scripts/workspace.js";

// Imports between packages are held to their layers by layers.test.ts, so only relative ones can close a circle.
const RELATIVE_IMPORT = /(?:\bfrom |^import |\bimport\()"(\.[^"]+)\.js"/gm;

/** Leaves out tests and fixtures, which nothing but a test imports. */
function sourcesUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : sourcesUnder(path);
    return /(?<!\.test|\.fixture)\.tsx?$/.test(path) ? [path] : [];
  });
}

/** Each circle that a depth-first search closes, as its modules in order. */
function circlesIn(imports) {
  const [circles, seen] = [[], new Set()];
  const visit = (module, trail) => {
    if (trail.includes(module)) circles.push(trail.slice(trail.indexOf(module)));
    if (seen.has(module)) return;
    seen.add(module);
    for (const next of imports[module] ?? []) visit(next, [...trail, module]);
  };
  for (const module of Object.keys(imports)) visit(module, []);
  return circles;
}

test("the search finds a circle, and takes no shared import for one", () => {
  expect(circlesIn({ a: ["b"], b: ["c"], c: ["d", "b"] })).toEqual([["b", "c"]]);
  expect(circlesIn({ a: ["b", "c"], b: ["d"], c: ["d"] })).toEqual([]);
});

test("no files import each other in a circle, not even for types", () => {
  const folders = [
    ...[...workspacesIn("packages"), ...workspacesIn("apps")].map(({ folder }) => join(folder, "src")),
    ...["scripts", "bench", "checks"].map((name) => join(ROOT, name)),
  ];
  const imports = Object.fromEntries(
    folders.flatMap(sourcesUnder).map((file) => {
      const module = relative(ROOT, file).replace(/\.tsx?$/, "");
      const found = [...readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT)];
      return [module, found.map(([, path]) => join(dirname(module), path))];
    }),
  );
  expect(Object.values(imports).flat().length).toBeGreaterThan(folders.length);
  expect(circlesIn(imports)).toEqual([]);
});
