#!/usr/bin/env node
import { availableParallelism } from "node:os";
import { failureOf, safeLine } from "@mas/jobs";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { startWorker } from "./worker.js";

const FAILED = 1;
const WRONG_USAGE = 2;
// Each thread holds its own copy of the models.
const MAX_DEFAULT_THREADS = 8;

function say(message: string): void {
  process.stderr.write(`mas-worker: ${safeLine(message)}\n`);
}

function fail(error: unknown): never {
  const { code, message } = failureOf(error);
  say(`error: ${message}`);
  process.exit(code === "usage" ? WRONG_USAGE : FAILED);
}

function threadCount(value: string): number {
  if (/^[1-9]\d{0,2}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number from 1 to 999.");
}

process.on("uncaughtException", fail);
process.stderr.on("error", () => {});

const flags = new Command("mas-worker")
  .description(manifest.description)
  .version(manifest.version)
  .requiredOption("--queue <URL>", "the Redis server that mas batch --queue uses")
  .addOption(
    new Option("--jobs <n>", "clusters at a time")
      .argParser(threadCount)
      .default(Math.min(availableParallelism(), MAX_DEFAULT_THREADS), "one a core, up to 8"),
  )
  .option(
    "--expert <package>",
    "an expert that the batch adds, in the same order (repeatable)",
    (value, earlier: string[] = []) => [...earlier, value],
  )
  .option("-q, --quiet", "print errors only")
  .addHelpText(
    "after",
    "\nExample:\n  MAS_QUEUE_PASSWORD=… mas-worker --queue redis://localhost:6379 --jobs 4",
  )
  .configureOutput({ outputError: say })
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE))
  .parse()
  .opts<Parameters<typeof startWorker>[0] & { quiet?: boolean }>();

const log = flags.quiet ? (): void => {} : say;
const stopWorker = await startWorker(flags, log).catch(fail);

async function stop(): Promise<void> {
  // Without these handlers, a second signal ends the process at once.
  process.off("SIGINT", stop).off("SIGTERM", stop);
  log("Finishing the clusters in hand. Signal again to leave them to another worker.");
  await stopWorker();
  process.exit(0);
}
process.on("SIGINT", stop).on("SIGTERM", stop);
log("Ready.");
