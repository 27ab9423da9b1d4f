import { setFlagsFromString } from "node:v8";

/** Each flag as it is set here, and as V8 has it. None changes what a program computes. */
const FLAGS = [
  // In a run of one second, most functions finish their work before V8 finishes optimizing them, so optimize fewer.
  ["--interrupt-budget=1000000", "--interrupt-budget=67584"],
  // The optimizer took a third of a batch's CPU time, much of it on these two steps, which gained little.
  ["--max-inlined-bytecode-size-cumulative=150", "--max-inlined-bytecode-size-cumulative=920"],
  ["--no-turbo-escape", "--turbo-escape"],
  // A pattern is compiled once, and not first to bytecode and then, at its second use, to machine code.
  ["--no-regexp-tier-up", "--regexp-tier-up"],
  // The young generation reaches its full size in one step.
  ["--semi-space-growth-factor=16", "--semi-space-growth-factor=2"],
  // A large heap would otherwise grow to four times what is alive before it is swept.
  ["--heap-growing-percent=20", "--heap-growing-percent=0"],
] as const;

/** Suits V8 to short runs, and gives a function that undoes it. The flags are those of Node 20, so no other is tuned. */
export function tuneForShortRuns(): () => void {
  const flags = process.versions.v8.startsWith("11.3.") ? FLAGS : [];
  for (const [tuned] of flags) setFlagsFromString(tuned);
  return () => {
    for (const [, usual] of flags) setFlagsFromString(usual);
  };
}
