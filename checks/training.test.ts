import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { expect, test } from "vitest";
import { SHIPPED_MODELS, TRAINING_SCRIPTS } from "../scripts/data/shipped-models.js";
import { ROOT, workspacesIn } from "../scripts/workspace.js";

const shipped = workspacesIn("packages")
  .map(({ folder }) => join(folder, "models"))
  .filter(existsSync)
  .flatMap((folder) => readdirSync(folder).map((file) => parse(file).name));

test("`npm run train` knows every shipped model but the parser", () => {
  const trained = [...Object.keys(TRAINING_SCRIPTS), ...SHIPPED_MODELS.map(({ name }) => name)];
  expect([...trained, "parser"].sort()).toEqual(shipped.toSorted());
});

test("docs/models.md names every shipped model", () => {
  const page = readFileSync(join(ROOT, "docs/models.md"), "utf8");
  expect(shipped.filter((name) => !new RegExp(`\`${name}(?:\\.json|\\.bin)?\``).test(page))).toEqual([]);
});
