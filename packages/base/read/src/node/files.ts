import { createReadStream, type Stats } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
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

async function explained<Result>(path: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

export function statOf(path: string): Promise<Stats> {
  return explained(path, stat(path));
}

export async function namesIn(folder: string): Promise<string[]> {
  return filesToRead(await explained(folder, readdir(folder)));
}

/** The path `-` is standard input. */
export async function loadFile(path: string): Promise<InputFile> {
  if (path === "-") return loadStream("stdin", process.stdin);
  const stats = await statOf(path);
  if (!stats.isFile()) return loadStream(path, createReadStream(path));
  checkFileSize(path, stats.size);
  return { name: path, bytes: await explained(path, readFile(path)) };
}

/** A pipe has no size to check beforehand, so this stops as soon as the limit is passed. */
async function loadStream(name: string, stream: AsyncIterable<Buffer>): Promise<InputFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      checkFileSize(name, size);
      chunks.push(chunk);
    }
  } catch (cause) {
    throw unreadable(name, cause);
  }
  return { name, bytes: Buffer.concat(chunks) };
}

/** A file's text as it stands, but for its line ends and byte order mark. The path `-` is standard input. */
export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  return decode(await loadFile(path), options.encoding);
}
