import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Expert } from "@mas/experts";
import { MasError } from "@mas/tree";
import { init, parse } from "es-module-lexer";
import { moduleResolve } from "import-meta-resolve";
import { digestOf } from "./digest.js";
import { importModule } from "./import-module.js";

export interface OutsideExpert {
  readonly expert: Expert;
  /** The `file:` URL of its module. */
  readonly url: string;
  /** Changes with its code or its model, and is the same on every machine. */
  readonly digest: string;
}

/** `specifier` is a package's name, its folder or one module, as seen from `folder`. */
export async function loadExpert(specifier: string, folder: string): Promise<OutsideExpert> {
  const url = locate(specifier, folder);
  const expert = await importExpert(url, specifier);
  return { expert, url, digest: digestOf([expert.version, expert.model, await sourcesOf(url)]) };
}

export async function importExpert(url: string, specifier = url): Promise<Expert> {
  const module = await importModule(url).catch((cause) => {
    const problem = cause instanceof Error ? cause.message : String(cause);
    throw new MasError("expert", `The expert ${specifier} failed to load: ${problem}`, { cause });
  });
  const expert = module.default as Expert | undefined;
  if (typeof expert?.name === "string" && typeof expert.version === "string") return expert;
  throw new MasError(
    "expert",
    `${specifier} is not an expert. Its default export must be an object with a name and a version.`,
  );
}

function locate(specifier: string, folder: string): string {
  const path = resolve(folder, specifier);
  const found = statSync(path, { throwIfNoEntry: false });
  try {
    if (found?.isFile()) return pathToFileURL(path).href;
    return found ? entryOf(path) : resolveImport(specifier, folder);
  } catch (cause) {
    if (found) {
      const remedy = 'Build it, and check "exports" in its package.json';
      throw new MasError("expert", `The expert ${specifier} has no module to load. ${remedy}.`, { cause });
    }
    const remedy = "Install and build it in this folder, or give its path";
    throw new MasError("usage", `Cannot find the expert ${specifier}. ${remedy}.`, { cause });
  }
}

/** Node reads `exports` only for a package that is asked for by name, which it allows from inside it. */
function entryOf(packageFolder: string): string {
  const manifest = join(packageFolder, "package.json");
  const { name, exports } = existsSync(manifest) ? createRequire(manifest)(manifest) : ({} as const);
  if (exports) return resolveImport(name, packageFolder);
  return pathToFileURL(createRequire(manifest).resolve("./")).href;
}

function resolveImport(specifier: string, folder: string): string {
  return moduleResolve(specifier, pathToFileURL(join(folder, "package.json")), new Set(["node", "import"]))
    .href;
}

/** The text of a module, and of every file that it reaches through relative imports. */
async function sourcesOf(entry: string): Promise<string[]> {
  await init;
  const sources: string[] = [];
  const urls = new Set([entry]);
  for (const url of urls) {
    const path = fileURLToPath(url);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const source = readFileSync(path, "utf8");
    sources.push(source);
    if (path.endsWith(".json")) continue;
    for (const { n: name } of parse(source)[0]) if (name?.startsWith(".")) urls.add(new URL(name, url).href);
  }
  return sources;
}
