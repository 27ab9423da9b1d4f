import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import envPaths from "env-paths";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod/mini";

const KEPT_DAYS = 14;

const Entry = z.object({
  etag: z.optional(z.string()),
  lastModified: z.optional(z.string()),
  contentType: z.optional(z.string()),
  base64: z.string(),
});
export type Entry = z.infer<typeof Entry>;

/** Answers with their validators, for conditional requests. An entry is used only when the server confirms it. */
export interface Cache {
  get(url: URL): Promise<Entry | undefined>;
  set(url: URL, entry: Entry): Promise<void>;
  /** The time before which the host asked to be left alone, or 0. */
  retryTime(host: string): Promise<number>;
  setRetryTime(host: string, time: number): Promise<void>;
}

/** A cache only saves traffic, so a fault in it costs a full request and nothing more. */
export async function openCache(): Promise<Cache> {
  const folder = join(envPaths("mas", { suffix: "" }).cache, "http");
  const pathOf = (key: string): string =>
    join(folder, `${createHash("sha256").update(key).digest("hex")}.json`);
  await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => dropUnused(folder))
    .catch(() => {});
  async function read<Value>(key: string, shape: z.ZodMiniType<Value>): Promise<Value | undefined> {
    try {
      await utimes(pathOf(key), new Date(), new Date());
      return shape.parse(JSON.parse(await readFile(pathOf(key), "utf8")));
    } catch {
      return undefined;
    }
  }
  const write = (key: string, value: unknown): Promise<void> =>
    writeFileAtomic(pathOf(key), JSON.stringify(value), { fsync: false }).catch(() => {});
  return {
    get: (url) => read(url.href, Entry),
    set: (url, entry) => write(url.href, entry),
    retryTime: async (host) => (await read(host, z.number())) ?? 0,
    setRetryTime: write,
  };
}

async function dropUnused(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > KEPT_DAYS * 86_400_000) await rm(path);
  }
}
