import { debuglog } from "node:util";
import { failureOf } from "@mas/jobs";
import { printMessage } from "./messages.js";

const FAILED = 1;
export const WRONG_USAGE = 2;

/** Prints the error as one line, and gives the exit status. */
export function report(error: unknown): number {
  const { code, message } = failureOf(error);
  printMessage("error", message);
  debuglog("mas")("%O", error);
  return code === "usage" ? WRONG_USAGE : FAILED;
}

/** `mas … | head` is no failure. Nor should work stop because nobody reads its warnings. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : report(error)));
  process.stderr.on("error", () => {});
}
