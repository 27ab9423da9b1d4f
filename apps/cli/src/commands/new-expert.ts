import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_IN_COMPONENTS, BUILT_IN_EXPERTS } from "@mas/summarize";
import { MasError } from "@mas/tree";
import { makeFolder } from "../output.js";

const PLACEHOLDER = "expert-name";
/** The targets of `mas train`, and the names of model files. */
const TAKEN = [
  "all",
  "parser",
  "weights",
  ...[...BUILT_IN_EXPERTS, ...BUILT_IN_COMPONENTS].map(({ name }) => name),
];

export async function run([folder]: [string]): Promise<string> {
  const target = resolve(folder);
  const name = basename(target);
  if (!/^[a-z][a-z0-9-]*$/.test(name) || TAKEN.includes(name)) {
    const rule = TAKEN.includes(name) ? "is taken" : "must be lower-case letters, digits and hyphens";
    throw new MasError("usage", `The folder's name is the expert's, and "${name}" ${rule}. Choose another.`);
  }
  if (existsSync(target)) throw new MasError("input", `${folder} already exists. Name a new folder.`);
  makeFolder(dirname(target));
  const draft = mkdtempSync(`${target}-`);
  try {
    fillTemplate(join(draft, name), name);
    renameSync(join(draft, name), target);
  } finally {
    rmSync(draft, { recursive: true });
  }
  return `Made the expert "${name}". In its folder, run "npm install" and "npm test". Its README.md goes on from there.\n`;
}

function fillTemplate(folder: string, name: string): void {
  const template = fileURLToPath(new URL("../template", import.meta.url));
  for (const entry of readdirSync(template, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    // Under their own names, npm would act on the template's package.json and .gitignore.
    const path = relative(template, source)
      .replace(PLACEHOLDER, name)
      .replace(/\.template$/, "");
    const bytes = readFileSync(source);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      path.endsWith(".tgz") ? bytes : bytes.toString().replaceAll(PLACEHOLDER, name),
    );
  }
}
