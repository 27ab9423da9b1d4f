import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { MasError } from "@mas/tree";
import { modelUrl } from "./model-url.js";
import { type BuiltinParser, createParser } from "./parser.js";

/** Opens the bundled model, or the model file at `path`. */
export async function loadParser(path: string | URL = modelUrl): Promise<BuiltinParser> {
  const file = path instanceof URL ? fileURLToPath(path) : path;
  const bytes = await readFile(file).catch((cause: NodeJS.ErrnoException) => {
    throw new MasError("model", `Cannot read the parser model ${file} (${cause.code}). Check the path.`, {
      cause,
    });
  });
  return createParser(bytes, file);
}
