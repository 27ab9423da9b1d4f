import { readdirSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type FetchOptions, isWebAddress, readInputs } from "@mas/fetch";
import { filesToRead, withUniqueIds } from "@mas/read";
import { readPaths } from "@mas/read/node";
import { type Document, MasError } from "@mas/tree";

interface SourceFlags extends FetchOptions {
  /** Off by default: an address that the assistant writes could carry away what it has read. */
  readonly fetch?: boolean;
}

/** The only way in which the server reaches a user's files. */
export interface Folders {
  /** Real paths. */
  readonly roots: readonly string[];
  /** Whether a path may be a public web address. */
  readonly fetches: boolean;
  read(paths: readonly string[], onWarning: (message: string) => void): Promise<Document[]>;
  /** The names in a folder. A folder's ends in a slash. */
  list(path: string): Promise<string[]>;
}

export async function openFolders(named: readonly string[], flags: SourceFlags): Promise<Folders> {
  const roots = await Promise.all(named.map(realFolder));
  return {
    roots,
    fetches: flags.fetch ?? false,
    async read(paths, onWarning) {
      const { locate, mayRead } = viewOf(roots);
      const addresses = paths.filter(isWebAddress);
      if (addresses.length > 0 && !flags.fetch) throw notOffered("fetches nothing", "--fetch");
      const files = await Promise.all(paths.filter((path) => !isWebAddress(path)).map(locate));
      return withUniqueIds([
        ...(files.length > 0 ? await readPaths(files, { ...flags, onWarning, mayRead }) : []),
        ...(addresses.length > 0
          ? await readInputs(addresses, { ...flags, onWarning, publicOnly: true })
          : []),
      ]);
    },
    async list(path) {
      const { locate, entryAt } = viewOf(roots);
      const folder = await locate(path);
      if (!(await entryAt(folder))?.isFolder)
        throw new MasError("input", `${path} is a file. Name a folder.`);
      const names = filesToRead(await readdir(folder));
      const entries = await Promise.all(names.map((name) => entryAt(join(folder, name))));
      return entries.flatMap((entry, at) => (entry ? [names[at] + (entry.isFolder ? "/" : "")] : []));
    },
  };
}

function notOffered(limit: string, argument: string): MasError {
  return new MasError("usage", `This server ${limit}. Send the text, or start it as: mas mcp ${argument}`);
}

interface View {
  /** Whether `list` shows each step from a root to this real path. So `.env` and `.git/config` cannot be read. */
  mayRead(real: string): boolean;
  entryAt(path: string): Promise<{ real: string; isFolder: boolean } | undefined>;
  /** The real path of what the assistant named. */
  locate(path: string): Promise<string>;
}

/** The folders as one call sees them. It lists each only once. */
function viewOf(roots: readonly string[]): View {
  const listings = new Map<string, ReadonlySet<string>>();

  function mayRead(real: string): boolean {
    if (roots.includes(real)) return true;
    const folder = dirname(real);
    if (folder === real || !mayRead(folder)) return false;
    const shown = listings.get(folder) ?? new Set(filesToRead(readdirSync(folder)));
    listings.set(folder, shown);
    return shown.has(basename(real));
  }

  /** What is missing, hidden or outside gets one message, which tells nothing of the rest of the disk. */
  async function locate(path: string): Promise<string> {
    if (roots.length === 0) throw notOffered("reads no files", "FOLDER");
    for (const root of roots) {
      const found = await entryAt(resolve(root, path));
      if (found) return found.real;
    }
    throw new MasError("input", `There is no file or folder ${path} inside ${roots.join(" or ")}.`);
  }

  /** A pipe or a device would never end. */
  async function entryAt(path: string): Promise<{ real: string; isFolder: boolean } | undefined> {
    const real = await realpath(path).catch(() => undefined);
    const stats = real && mayRead(real) ? await stat(real) : undefined;
    return real && (stats?.isFile() || stats?.isDirectory())
      ? { real, isFolder: stats.isDirectory() }
      : undefined;
  }

  return { mayRead, entryAt, locate };
}

async function realFolder(path: string): Promise<string> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) return realpath(path);
  throw new MasError("input", `${path} is not a folder. Name the folders that the assistant may read.`);
}
