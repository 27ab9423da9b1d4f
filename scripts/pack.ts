// Packs every package and app for others to install. Usage: npm run pack [-- FOLDER]
import { basename, join, resolve } from "node:path";
import { pack, ROOT, workspacesIn } from "./workspace.js";

const out = resolve(process.argv[2] ?? join(ROOT, "tarballs"));
for (const { folder, private: isBundled } of [...workspacesIn("packages"), ...workspacesIn("apps")]) {
  if (isBundled) continue;
  const tarball = join(out, `mas-${basename(folder)}.tgz`);
  pack(folder, tarball);
  console.log(tarball);
}
