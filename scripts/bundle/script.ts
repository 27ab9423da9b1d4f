import { dirname } from "node:path";
import { type BuildOptions, type BuildResult, build, type Plugin } from "esbuild";
import { SHARED } from "./options.js";

const COMMON_JS = { ...SHARED, format: "cjs", metafile: true, write: false } satisfies BuildOptions;
// write-file-atomic makes its temporary names from `__filename`.
const OWN_URL = { "import.meta.url": "ownUrl", __filename: "ownUrl" };

/** Each gets a file of its own: large libraries that few runs need, and the one module that needs Node's `import()`. */
const APART =
  /^(?:unpdf|bullmq|ioredis|undici|mammoth|wink-lemmatizer|franc|stopword\/.*|@orama\/stemmers\/\w+|\.\/import-module\.js)$/;

/** Commander loads this module, at a cost to every run, for subcommands that are programs of their own. We have none. */
const noSubprograms: Plugin = {
  name: "no-subprograms",
  setup(builder) {
    builder.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
  },
};

/**
 * Bundles `entry` as one function, for `loadCachedScript`. Node 20 can cache the bytecode of a script, but not that of
 * an ES module.
 */
export async function buildScript(
  entry: string,
  outfile: string,
  define: Readonly<Record<string, string>>,
): Promise<BuildResult<typeof COMMON_JS>[]> {
  const apart: Record<string, string> = {};
  const script = await build({
    ...COMMON_JS,
    entryPoints: [entry],
    outfile,
    define: { ...define, ...OWN_URL },
    supported: { ...SHARED.supported, "dynamic-import": false },
    plugins: [...SHARED.plugins, keepApart(apart), noSubprograms],
    banner: { js: '(function(module,require,ownUrl){"use strict";' },
    footer: { js: "})" },
  });
  const others = await build({
    ...COMMON_JS,
    entryPoints: apart,
    outdir: dirname(outfile),
    outExtension: { ".js": ".cjs" },
    define: { "import.meta.url": "ownUrl" },
    plugins: [...SHARED.plugins, keepApart(apart)],
    banner: { js: '"use strict";const ownUrl=require("node:url").pathToFileURL(__filename).href;' },
  });
  return [script, others];
}

/** Leaves those modules out, and notes the source of each by the name of its file. */
function keepApart(sources: Record<string, string>): Plugin {
  return {
    name: "keep-apart",
    setup(builder) {
      builder.onResolve({ filter: APART }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData === APART) return undefined;
        const name = path.replace(/^[./@]+|\.m?js(?:on)?$/g, "").replaceAll("/", "-");
        sources[name] ??= (await builder.resolve(path, { kind, resolveDir, pluginData: APART })).path;
        return { path: `./${name}.cjs`, external: true };
      });
    },
  };
}
