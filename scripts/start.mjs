// `npm start` summarizes the example, and `npm start -- ARGUMENTS` runs mas with those.
import "./setup.mjs";
import { fileURLToPath } from "node:url";

// npm runs its scripts in the project's folder. The user's paths start from where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
if (process.argv.length === 2) {
  process.argv.push("summarize", fileURLToPath(new URL("../examples/articles", import.meta.url)));
}
await import("../apps/cli/dist/lib/mas.js");
