import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Summary } from "@mas/tree";
import type { BrowserContextOptions } from "playwright-core";
import { test as base, expect, onTestFinished } from "vitest";
import { mas, openSite, type Site } from "./site.js";
import { Visit } from "./visit.js";

interface Fixtures {
  site: Site;
  visit: (options?: BrowserContextOptions) => Promise<Visit>;
}

/** A worker's tests share one server and one browser. Every visit starts empty, must stay on its origin, and raise no error. */
export const test = base.extend<Fixtures>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads from this pattern which fixtures are needed.
    async ({}, use) => {
      const site = await openSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  visit: ({ site }, use) =>
    use(async (options) => {
      const visit = await Visit.open(site, options);
      onTestFinished(async () => {
        await visit.page.context().close();
        expect(visit.requests.filter((url) => new URL(url).origin !== new URL(site.url).origin)).toEqual([]);
        expect(visit.errors).toEqual([]);
      });
      return visit;
    }),
});

export async function cliSummary(args: readonly string[], cwd?: string): Promise<Summary> {
  return JSON.parse(await mas(["summarize", ...args, "--format", "json"], cwd));
}

/** A folder of these files, by path, that lasts for one test. */
export async function folderOf(files: Readonly<Record<string, string | Buffer>>): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "mas-web-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), contents);
  }
  return folder;
}
