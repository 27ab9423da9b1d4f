import { availableParallelism } from "node:os";
import { Option } from "commander";
import type { ModelFlags } from "./groups.js";
import { seconds, wholeNumber } from "./values.js";

export interface ServeFlags extends ModelFlags {
  readonly port: number;
  readonly host: string;
  readonly jobs: number;
  readonly maxQueue: number;
  /** In megabytes. */
  readonly maxSize: number;
  /** In seconds. */
  readonly timeout: number;
}

const DAY = 86_400;

export function serveFlags(): Option[] {
  const limits = [
    new Option("--jobs <n>", "requests at a time")
      .argParser(wholeNumber(1, 1024))
      // With one thread, a long input would stall every other.
      .default(Math.min(Math.max(availableParallelism(), 2), 8), "one a core, from 2 to 8"),
    new Option("--max-queue <n>", "requests that may wait; more get 503")
      .argParser(wholeNumber(0, 100_000))
      .default(64),
    new Option("--max-size <MB>", "a larger body gets 413").argParser(wholeNumber(1, 100)).default(10),
    new Option("--timeout <seconds>", "a request that takes longer gets 504")
      .argParser((value) => Math.min(seconds(value), DAY))
      .default(60),
  ];
  return [
    new Option("--port <n>", "0 takes any free port").argParser(wholeNumber(0, 65_535)).default(4174),
    new Option("--host <address>", "any other needs a token in MAS_SERVE_TOKEN").default("127.0.0.1"),
    ...limits.map((option) => option.helpGroup("Limits:")),
  ];
}
