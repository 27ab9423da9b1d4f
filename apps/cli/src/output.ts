import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { dirname, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MasError } from "@mas/tree";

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

/** Refuses a folder that could not be written to, without making it: the work may yet fail. */
export function checkFolder(path: string): void {
  let nearest = resolve(path);
  while (!existsSync(nearest)) nearest = dirname(nearest);
  // The separator makes a file in the folder's place an error.
  writing(path, () => accessSync(`${nearest}${sep}`, constants.W_OK));
}

export function makeFolder(path: string): void {
  writing(path, () => {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  });
}

/** On a full disk, `process.stdout` writes a part and reports no error. `writeFileSync` goes on and meets it. */
export function print(contents: string | Uint8Array): void {
  if ((process.stdout as unknown) instanceof Socket) process.stdout.write(contents);
  else writing("standard output", () => writeFileSync(process.stdout.fd, contents));
}

/** Also escapes the control codes that `JSON.stringify` lets through, and a terminal would obey. */
export function toJson(value: unknown): string {
  const escaped = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\p{Bidi_Control}]/gu, escaped)}\n`;
}
