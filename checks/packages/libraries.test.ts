import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { expect, test } from "vitest";
import { ROOT, workspacesIn } from "../../scripts/workspace.js";
import { emptyProject, tarballOf } from "./project.fixture.js";

const libraries = workspacesIn("packages").filter((library) => !library.private);
const TYPE_CHECK = `${ROOT}/node_modules/.bin/tsc --strict --module nodenext --target es2023`;

function withOurDependencies(library) {
  const needs = { ...library.dependencies, ...library.peerDependencies };
  return [library, ...libraries.filter(({ name }) => name in needs).flatMap(withOurDependencies)];
}

test.concurrent.for(libraries)(
  "$name installs alone, and its README's examples run",
  async (library, { expect }) => {
    const { folder, run } = emptyProject();
    const tarballs = [...new Set(withOurDependencies(library))].map(({ folder }) => tarballOf(folder));
    await run(`npm install ${tarballs.join(" ")}`);
    const examples = [
      ...readFileSync(join(library.folder, "README.md"), "utf8").matchAll(/```ts\n(.*?)```/gs),
    ];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, code] of examples) {
      writeFileSync(join(folder, "example.ts"), code);
      await run(`${TYPE_CHECK} example.ts`);
      const printed = await run("node example.js");
      expect(printed).not.toMatch(/^(?:undefined)?\s*$/);
    }
  },
);

test.each([...libraries, ...workspacesIn("apps").filter((app) => !app.private)])(
  "$name passes publint",
  async ({ folder }) => {
    const tarball = new Uint8Array(readFileSync(tarballOf(folder))).buffer;
    expect((await publint({ pack: { tarball }, level: "warning" })).messages).toEqual([]);
  },
);
