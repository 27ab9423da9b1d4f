const SYSTEM_FILE = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini|__MACOSX)$)/i;

/**
 * The paths under a folder that are worth reading, in the order of their names (2.txt before 10.txt).
 * Hidden files, lock files and the `page_files` folder of a saved `page.html` are left out.
 * Paths are relative to the folder, with `/` between their parts.
 */
export function filesToRead(paths: readonly string[]): string[] {
  const pageAssets = new Set(
    paths.filter((path) => /\.html?$/i.test(path)).map((path) => path.replace(/\.html?$/i, "_files")),
  );
  const isLeftOut = (parts: readonly string[]): boolean =>
    parts.some((part, at) => SYSTEM_FILE.test(part) || pageAssets.has(parts.slice(0, at + 1).join("/")));
  return paths
    .filter((path) => !isLeftOut(path.split("/")))
    .map((path) => ({ path, key: path.split("/").map(sortKey).join("\0") }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ path }) => path);
}

/** The same on every machine, which a locale's collation is not. */
function sortKey(name: string): string {
  return `${name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"))}\0${name}`;
}
