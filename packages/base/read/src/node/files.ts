import { createReadStream, readdirSync, type Stats, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { MasError } from "@mas/tree";
import { decode } from "../decode.js";
import { filesToRead } from "../folder.js";
import { checkFileSize } from "../limits.js";
import type { InputFile, ReadOptions } from "../options.js";
import { refusal } from "../refusal.js";

const MISSING = "there is no such file or folder. Check the path.";
const FORBIDDEN = "you have no permission to read it. Change its permissions, or leave it out.";
const PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EISDIR: "it is a folder. Name a file.",
};

export function unreadable(path: string, cause: unknown): MasError {
  if (cause instanceof MasError) return cause;
  const { code = "unknown error" } = cause as NodeJS.ErrnoException;
  return refusal(path, PROBLEMS[code] ?? `the system could not read it (${code}).`, cause);
}

function explained<Result>(path: string, look: () => Result): Result {
  try {
    return look();
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

export function statOf(path: string): Stats {
  return explained(path, () => statSync(path));
}

export function namesIn(folder: string): string[] {
  return filesToRead(explained(folder, () => readdirSync(folder)));
}

/** The path `-` is standard input. */
export async function loadFile(path: string): Promise<InputFile> {
  const name = path === "-" ? "stdin" : path;
  try {
    if (path === "-") return { name, bytes: await bytesOf(name, process.stdin) };
    const stats = statSync(path);
    if (!stats.isFile()) return { name, bytes: await bytesOf(name, createReadStream(path)) };
    checkFileSize(name, stats.size);
    return { name, bytes: await readFile(path) };
  } catch (cause) {
    throw unreadable(name, cause);
  }
}

/** A pipe has no size to check beforehand, so this stops as soon as the limit is passed. */
async function bytesOf(name: string, stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkFileSize(name, size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file's text as it stands, but for its line ends and byte order mark. The path `-` is standard input. */
export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  return decode(await loadFile(path), options.encoding);
}
