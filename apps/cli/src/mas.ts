#!/usr/bin/env node
import { join } from "node:path";
import { loadCachedScript } from "./start/cached-script.js";
import type * as Program from "./start/run.js";
import { tuneForShortRuns } from "./start/tuning.js";

const args = process.argv.slice(2);
const program = loadCachedScript<typeof Program>(
  join(import.meta.dirname, "program.js"),
  join(import.meta.dirname, "../cache", `node-${process.versions.node}-${process.arch}.bin`),
);
const undoTuning = tuneForShortRuns();
process.exitCode = await program.evaluate().run(args);

// The code cache holds only functions that have run, so it is saved only after a typical run.
const isTypical = args[0] === "summarize" && !args.some((arg) => /^(?:-h$|--help|--method)/.test(arg));
if (!program.isFromCache && isTypical && process.exitCode === 0) {
  // V8 takes a cache only under the flags that it was saved under.
  undoTuning();
  program.saveCache();
}
