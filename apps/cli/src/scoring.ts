import { type RougeOptions, ScoringError } from "@mas/eval";
import { MasError } from "@mas/tree";
import type { Flags } from "./flags/commands.js";

export function rougeOptionsOf({
  words,
  unicode,
  jackknife,
}: Flags<"rouge">): Omit<RougeOptions, "measures"> {
  return { words: words === "all" ? undefined : words, unicode, jackknife };
}

/** `@mas/eval` depends on nothing, so it has an error of its own. */
export function scoring<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof ScoringError ? new MasError("input", cause.message, { cause }) : cause;
  }
}
