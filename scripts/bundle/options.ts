import { readFileSync } from "node:fs";
import type { BuildOptions, Plugin } from "esbuild";
import { ROOT } from "../workspace.js";

/** The same JSON in ASCII, which is decoded and parsed faster. */
function inAscii(text: string): string {
  return text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Each JSON model gets a file, named by its hash. Inside the code, every run would have to load all of them. */
const modelsApart: Plugin = {
  name: "models-apart",
  setup(builder) {
    builder.onLoad({ filter: /[\\/](?:models|data)[\\/].*\.json$/ }, ({ path }) => {
      if (path.includes("node_modules")) return undefined;
      return { contents: inAscii(JSON.stringify(JSON.parse(readFileSync(path, "utf8")))), loader: "copy" };
    });
  },
};

export const SHARED = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  // Else esbuild turns each pattern with `\p{…}` into a `new RegExp`, which is then built at every use.
  supported: { "regexp-unicode-property-escapes": true },
  conditions: ["mas-source", "module"],
  mainFields: ["module", "main"],
  // piscina starts its threads from a file of its own. The others are optional parts that we do not use.
  external: ["piscina", "canvas", "@napi-rs/canvas", "msgpackr-extract", "pg", "redis", "bullmq-otel"],
  plugins: [modelsApart],
  minify: true,
  legalComments: "none",
  logLevel: "warning",
} satisfies BuildOptions;
