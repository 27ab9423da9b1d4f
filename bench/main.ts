// Usage: tsx bench/main.ts [TRIAL…] [--python PATH] [--bin PATH] [--baseline PATH] [--quick]. See README.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/workspace.js";
import { large } from "./large.js";
import { html } from "./pages.js";
import { describeMachine, toMarkdown } from "./report.js";
import { brief, grouping } from "./stories.js";
import { TRIALS as SUMMARY_TRIALS } from "./trials.js";
import { openWorkbench } from "./workbench.js";

const TRIALS: typeof SUMMARY_TRIALS = { ...SUMMARY_TRIALS, large, brief, grouping, html };
const QUICK = ["cold", "batch", "brief", "large"];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean", default: false },
    baseline: { type: "string" },
    python: { type: "string", default: "python3" },
    bin: { type: "string", default: join(ROOT, "apps/cli/dist/lib/mas.js") },
  },
});
const scratch = mkdtempSync(join(tmpdir(), "mas-bench-"));
try {
  const names = positionals.length > 0 ? positionals : values.quick ? QUICK : Object.keys(TRIALS);
  const unknown = names.find((name) => !Object.hasOwn(TRIALS, name));
  if (unknown)
    throw new Error(`There is no trial "${unknown}". Choose from ${Object.keys(TRIALS).join(", ")}.`);
  const bench = openWorkbench({ ...values, scratch, data: process.env.MAS_DATA ?? join(ROOT, "../shared") });
  const machine = describeMachine();
  const findings = names.map((name) => {
    process.stderr.write(`${name}…\n`);
    return TRIALS[name](bench);
  });
  process.stdout.write(toMarkdown(machine, findings));
} catch (error) {
  process.stderr.write(`${(error as Error).message}\n`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true });
}
