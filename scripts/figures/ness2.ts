import { loadCorpus } from "../data/corpora.js";
import type { Blocks } from "./blocks.js";
import { type Contest, contest, signedTable, updatesOf } from "./runs.js";

/** The second paper's claim on its own test set, and what the known documents add. */
export async function ness2Contests(): Promise<[steps: Contest, updates: Contest]> {
  const [greedy, ness2] = [{ method: "ness2-greedy" }, { method: "ness2" }] as const;
  const updates = updatesOf(await loadCorpus("duc2007-update"));
  return [
    await contest(await loadCorpus("tac2009"), { "ness2-greedy": greedy, ness2 }),
    await contest(updates, { "without known": { ...ness2, known: [] }, "with known": ness2 }),
  ];
}

export async function ness2Figures(): Promise<Blocks> {
  const [steps, updates] = await ness2Contests();
  return { ness2: signedTable(steps), "ness2-updates": signedTable(updates) };
}
