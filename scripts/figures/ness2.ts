import type { Parser } from "../../packages/base/tree/src/index.js";
import { loadCorpus } from "../data/corpora.js";
import { rememberingParser } from "../data/remembering-parser.js";
import type { Blocks } from "./blocks.js";
import { type Contest, contest, signedTable, updatesOf } from "./runs.js";

/** The second paper's claim on its own test set, and what the known documents add. */
export async function ness2Contests(parser: Parser): Promise<Record<"ness2" | "ness2-updates", Contest>> {
  return {
    ness2: await contest(
      await loadCorpus("tac2009"),
      { "ness2-greedy": { method: "ness2-greedy" }, ness2: { method: "ness2" } },
      parser,
    ),
    "ness2-updates": await contest(
      updatesOf(await loadCorpus("duc2007-update")),
      { "without known": { method: "ness2", known: [] }, "with known": { method: "ness2" } },
      parser,
    ),
  };
}

export async function ness2Figures(): Promise<Blocks> {
  return Object.fromEntries(
    Object.entries(await ness2Contests(rememberingParser())).map(([name, result]) => [
      name,
      signedTable(result),
    ]),
  );
}
