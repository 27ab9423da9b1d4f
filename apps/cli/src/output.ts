import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MasError } from "@mas/tree";
import writeFileAtomic from "write-file-atomic";

/** Turns the file system's refusal to write at `path` into a message. */
export function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const [, problem] = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0) ?? [];
    if (!problem) throw cause;
    throw new MasError("input", `Cannot write ${path}: ${problem}. Mend that, or name another place.`, {
      cause,
    });
  }
}

/** Refuses before the work is done, not after. */
export function checkOutput(path: string, inputs: readonly string[]): void {
  const existing = writing(path, () => statSync(path, { throwIfNoEntry: false }));
  if (existing?.isDirectory()) throw new MasError("usage", `${path} is a folder. Give --output a file.`);
  writing(path, () => accessSync(existing ? path : dirname(path), constants.W_OK));
  if (!existing?.isFile()) return;
  const isSameFile = (input: string): boolean =>
    existsSync(input) && realpathSync(input) === realpathSync(path);
  if (inputs.some(isSameFile))
    throw new MasError("usage", `${path} is also an input. Give --output another file.`);
}

export function makeFolder(path: string): void {
  writing(path, () => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });
}

/** Without a path, it goes to standard output. */
export function writeOutput(contents: string | Uint8Array, path?: string): void {
  if (path === undefined || path === "-") {
    process.stdout.write(contents);
    return;
  }
  writing(path, () => {
    // A rename would replace a device or a pipe, such as /dev/null, with a file.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, contents);
    else writeFileAtomic.sync(path, Buffer.from(contents));
  });
}

/** Also escapes the control codes that `JSON.stringify` lets through, and a terminal would obey. */
export function toJson(value: unknown): string {
  const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped)}\n`;
}
