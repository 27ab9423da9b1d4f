// Compiles assembly/ into src/kernels.generated.ts. With --check, fails if that file is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const folder = fileURLToPath(new URL("../assembly", import.meta.url));
const target = new URL("../src/kernels.generated.ts", import.meta.url);
const flags = "--enable simd --runtime stub -O3 --noAssert --outFile kernels.wasm";

let binary = "";
const { error, stderr } = await asc.main(["index.ts", "--baseDir", folder, ...flags.split(" ")], {
  writeFile: (_name, contents) => {
    binary = Buffer.from(contents).toString("base64");
  },
});
if (error) throw new Error(stderr.toString(), { cause: error });

const source = `// Made from assembly/ by \`pnpm kernels\`. Do not edit.\nexport const KERNELS: string =\n  "${binary}";\n`;
if (!process.argv.includes("--check")) writeFileSync(target, source);
else if (readFileSync(target, "utf8") !== source)
  throw new Error("The kernels are stale. Run `pnpm kernels`.");
