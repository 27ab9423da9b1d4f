// Usage: tsx bench/main.ts [TRIAL…] [--python PATH] [--bin PATH] [--baseline PATH]. See README.md.
import { Report } from "./report.js";
import { TRIALS } from "./trials.js";
import { positionals } from "./workbench.js";

const names = positionals.length > 0 ? positionals : Object.keys(TRIALS);
const unknown = names.find((name) => !Object.hasOwn(TRIALS, name));
if (unknown)
  throw new Error(`There is no trial "${unknown}". Choose from ${Object.keys(TRIALS).join(", ")}.`);
const report = new Report();
for (const name of names) {
  console.error(`${name}…`);
  TRIALS[name](report);
}
console.log(report.toMarkdown());
