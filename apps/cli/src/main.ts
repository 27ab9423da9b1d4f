import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { report, WRONG_USAGE } from "./terminal/exit.js";

/** Runs one command line, and gives the exit status. */
export async function main(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    return report(error);
  }
}
