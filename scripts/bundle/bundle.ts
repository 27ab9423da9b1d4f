import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { packagePath, ROOT } from "../workspace.js";
import { NOTICES_FILE, noticesFor } from "./notices.js";
import { SHARED } from "./options.js";
import { buildScript } from "./script.js";

export const APPS = ["cli", "worker"] as const;
export type App = (typeof APPS)[number];

const BINS = { cli: "mas", worker: "mas-worker" } as const;
const THREAD = "packages/tools/jobs/src/thread.ts";
const SERVE_THREAD = "apps/cli/src/serve/thread.ts";
const PROGRAM = "apps/cli/src/start/run.ts";
const BINARY_MODELS = ["parser", "relevance"].map((name) =>
  join(ROOT, packagePath(name), "models", `${name}.bin`),
);
const WEB_APP = join(ROOT, "apps/web/dist");

/**
 * Bundles an app from the packages' sources, and gives the path of its bin. Code goes in lib/ and the binary
 * models in models/, so that the URLs that packages make from `import.meta.url` still hold.
 */
export async function bundle(app: App, folder: string, { web = false } = {}): Promise<string> {
  if (web && !existsSync(WEB_APP)) throw new Error("Build apps/web first, or pass --no-web.");
  const [outdir, define] = [resolve(folder, "lib"), { BUILD_DIGEST: JSON.stringify(await buildDigest()) }];
  const modules = await build({
    ...SHARED,
    entryPoints: {
      [BINS[app]]: `apps/${app}/src/${BINS[app]}.ts`,
      thread: THREAD,
      ...(app === "cli" && { "serve-thread": SERVE_THREAD }),
    },
    outdir,
    splitting: true,
    metafile: true,
    write: false,
    // write-file-atomic makes its temporary names from `__filename`.
    define: { ...define, __filename: "import.meta.url" },
    // Bundled CommonJS modules still call `require` for Node's own.
    banner: { js: 'const require=process.getBuiltinModule("module").createRequire(import.meta.url);' },
  });
  const builds = [
    modules,
    ...(app === "cli" ? await buildScript(PROGRAM, join(outdir, "program.js"), define) : []),
  ];
  for (const part of ["lib", "cache", "models", "web"])
    rmSync(join(folder, part), { recursive: true, force: true });
  mkdirSync(join(folder, "lib"), { recursive: true });
  const bin = resolve(folder, "lib", `${BINS[app]}.js`);
  for (const { path, contents } of builds.flatMap(({ outputFiles }) => outputFiles))
    writeFileSync(path, contents, { mode: path === bin ? 0o755 : 0o644 });

  const highs = createRequire(join(ROOT, "packages/papers/ilp/package.json")).resolve("highs/runtime");
  cpSync(highs, join(folder, "lib/highs.wasm"));
  for (const model of BINARY_MODELS) cpSync(model, join(folder, "models", basename(model)));
  if (web) cpSync(WEB_APP, join(folder, "web"), { recursive: true });
  const bundled = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs));
  writeFileSync(join(folder, NOTICES_FILE), noticesFor(bundled.map((input) => join(ROOT, input))));
  return bin;
}

/** Covers just what a thread runs, which the two apps share, so a sender and its workers agree on it. */
async function buildDigest(): Promise<string> {
  const { outputFiles } = await build({ ...SHARED, entryPoints: [THREAD], outdir: "lib", write: false });
  const hash = createHash("sha256");
  for (const { contents } of outputFiles) hash.update(contents);
  for (const model of BINARY_MODELS) hash.update(readFileSync(model));
  return hash.digest("hex");
}
