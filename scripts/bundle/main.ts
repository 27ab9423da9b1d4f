// Usage: tsx scripts/bundle/main.ts <cli|worker> [--out FOLDER] [--no-web]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { APPS, bundle, ROOT } from "./bundle.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, "no-web": { type: "boolean" } },
});
const app = APPS.find((name) => name === positionals[0]);
if (!app) throw new Error(`Name the app to bundle: ${APPS.join(" or ")}.`);
await bundle(app, values.out ?? join(ROOT, "apps", app, "dist"), { web: app === "cli" && !values["no-web"] });
