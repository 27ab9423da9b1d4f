// Usage: tsx bench/main.ts [TRIAL…] [--python PATH] [--bin PATH] [--baseline PATH] [--quick]. See README.md.
import { Report } from "./report.js";
import { TRIALS } from "./trials.js";
import { flags, positionals } from "./workbench.js";

const QUICK = ["cold", "batch", "brief", "large"];

const names = positionals.length > 0 ? positionals : flags.quick ? QUICK : Object.keys(TRIALS);
const unknown = names.find((name) => !Object.hasOwn(TRIALS, name));
if (unknown)
  throw new Error(`There is no trial "${unknown}". Choose from ${Object.keys(TRIALS).join(", ")}.`);
const report = new Report();
for (const name of names) {
  console.error(`${name}…`);
  TRIALS[name](report);
}
console.log(report.toMarkdown());
