import { readdir, readFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { loadParser } from "@mas/parser/node";
import type { ModelSource } from "@mas/pipeline";
import { MasError, type Parser, type Summary } from "@mas/tree";
import type { DocumentInput } from "./documents.js";
import { checkFields } from "./fields.js";
import type { SummarizeOptions } from "./options.js";
import { OPTIONS } from "./schema.js";
import { summarize as summarizeWith } from "./summarize.js";

export * from "./index.js";

const REMEDY = 'Give the folder that "mas train" wrote.';
let shippedParser: Parser | undefined;

/** As the main entry's `summarize`, with the shipped parser unless another is given. */
export async function summarize(
  documents: string | readonly DocumentInput[],
  options: Partial<SummarizeOptions> = {},
): Promise<Summary> {
  checkFields(OPTIONS, options);
  if (options.parser) return summarizeWith(documents, { ...options, parser: options.parser });
  shippedParser ??= await loadParser();
  return summarizeWith(documents, { ...options, parser: shippedParser });
}

/** The model files in a folder that `mas train` wrote, for the `models` option. Each is checked when it is used. */
export async function readModels(folder: string): Promise<Record<string, ModelSource>> {
  const refuse = (path: string) => (cause: NodeJS.ErrnoException) => {
    throw new MasError("model", `Cannot read ${path} (${cause.code}). ${REMEDY}`, { cause });
  };
  const names = await readdir(folder).catch(refuse(folder));
  const files = names.filter((name) => /^[^.].*\.(?:json|bin)$/.test(name) && name !== "parser.bin").sort();
  if (files.length === 0 && !names.includes("parser.bin"))
    throw new MasError("model", `${folder} holds no model files. ${REMEDY}`);
  const entries = files.map(async (name): Promise<[string, ModelSource]> => {
    const source = join(folder, name);
    const bytes = await readFile(source).catch(refuse(source));
    const contents = name.endsWith(".bin") ? { json: "", bytes } : { json: new TextDecoder().decode(bytes) };
    return [basename(name, extname(name)), { ...contents, source }];
  });
  return Object.fromEntries(await Promise.all(entries));
}
