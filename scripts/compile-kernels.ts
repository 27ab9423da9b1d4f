// Compiles each package's assembly/ into its src/kernels.generated.ts. With --check, fails if one is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import asc from "assemblyscript/asc";
import { packagePath, ROOT } from "./workspace.js";

const FLAGS = "--enable simd --runtime stub -O3 --noAssert --outFile kernels.wasm".split(" ");

for (const folder of ["network", "experts"].map((name) => join(ROOT, packagePath(name)))) {
  let binary = "";
  const { error, stderr } = await asc.main(["index.ts", "--baseDir", join(folder, "assembly"), ...FLAGS], {
    writeFile: (_name, contents) => {
      binary = Buffer.from(contents).toString("base64");
    },
  });
  if (error) throw new Error(stderr.toString(), { cause: error });

  const target = join(folder, "src/kernels.generated.ts");
  const source = `// Made from assembly/ by \`npm run kernels\`. Do not edit.\nexport const KERNELS: string =\n  "${binary}";\n`;
  if (!process.argv.includes("--check")) writeFileSync(target, source);
  else if (readFileSync(target, "utf8") !== source)
    throw new Error(`${target} is stale. Run \`npm run kernels\`.`);
}
